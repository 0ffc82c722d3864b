import type { ReportExtension } from '#shared/contract/experiments.ts';
import { markedIfSimulated } from '#shared/presentation/cautions.ts';
import type { Findings, Section } from '#shared/presentation/sections.ts';
import { TOPIC_NAMES, TOPICS } from '#shared/presentation/topics.ts';
import { type Translate, translator } from '#shared/texts/results.ts';
import type { Language } from '#shared/texts/text.ts';

export interface ReportSubject extends Findings {
  /** The PNG of each example error, by its crop's id. */
  pictures: Map<number, Uint8Array>;
  language: Language;
  projectName: string;
}

/** A report in words, for any format to draw. */
export interface Report extends ReportSubject {
  t: Translate;
  title: string;
  subtitle: string;
  chapters: { title: string; sections: Section[] }[];
}

export interface ReportFile {
  /** Goes between the file's name and its extension. */
  suffix: string;
  content: string | Uint8Array;
}

export function pictureUrl({ pictures }: Report, id: number): string {
  return `data:image/png;base64,${Buffer.from(pictures.get(id) ?? []).toString('base64')}`;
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
  const { titledChartPng } = await import('./png.ts');
  const figures = chapters
    .flatMap(({ sections }) => sections.flatMap(({ blocks }) => blocks))
    .flatMap((block) => (block.kind === 'figure' ? markedIfSimulated(block.figure, subject.comparison, t) : []));
  return figures.map((figure) => ({ suffix: `-${figure.name}`, content: titledChartPng(figure) }));
}
