import type { ReportExtension } from '#shared/contract/experiments.ts';
import { markedIfSimulated } from '#shared/presentation/cautions.ts';
import type { Findings } from '#shared/presentation/sections.ts';
import { TOPIC_NAMES, TOPICS } from '#shared/presentation/topics.ts';
import { type Translate, translator } from '#shared/texts/results.ts';
import type { Document } from './document.ts';

export interface ReportSubject extends Findings, Pick<Document, 'language' | 'pictures'> {
  projectName: string;
}

export interface Report extends ReportSubject, Document {
  t: Translate;
}

export interface ReportFile {
  /** Goes between the file's name and its extension. */
  suffix: string;
  content: string | Uint8Array;
}

/** Each format loads only its own libraries. */
const WHOLE_FILES: Record<Exclude<ReportExtension, 'png'>, (report: Report) => Promise<ReportFile['content']>> = {
  html: async (report) => (await import('./html.ts')).htmlReport(report),
  pdf: async (report) => (await import('./pdf.ts')).pdfReport(report),
  xlsx: async (report) => (await import('./xlsx.ts')).xlsxReport(report),
  csv: async (report) => (await import('./csv.ts')).csvReport(report.comparison),
};

export async function renderReport(format: ReportExtension, subject: ReportSubject): Promise<ReportFile[]> {
  const t = translator(subject.language);
  const chapters = TOPIC_NAMES.map((topic) => ({ title: t(`topic.${topic}`), sections: TOPICS[topic](subject, t) }));
  if (format !== 'png') {
    const subtitle = `${subject.projectName} · #${subject.comparison.id}`;
    return [
      {
        suffix: '',
        content: await WHOLE_FILES[format]({ ...subject, t, title: t('result.title'), subtitle, chapters }),
      },
    ];
  }
  const { titledChartPng } = await import('./charts.ts');
  const figures = chapters
    .flatMap(({ sections }) => sections.flatMap(({ blocks }) => blocks))
    .flatMap((block) => (block.kind === 'figure' ? markedIfSimulated(block.figure, subject.comparison, t) : []));
  return figures.map((figure) => ({ suffix: `-${figure.name}`, content: titledChartPng(figure) }));
}
