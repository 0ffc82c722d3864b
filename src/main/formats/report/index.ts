import { extname } from 'node:path';
import { fail } from '#shared/problem.ts';
import type { Comparison } from '#shared/results.ts';
import { resultTexts } from '#shared/texts/results.ts';
import { formatText, type Language } from '#shared/texts/text.ts';
import { csvReport } from './csv.ts';
import { htmlReport } from './html.ts';

export interface ReportSubject {
  comparison: Comparison;
  language: Language;
  projectName: string;
}

/** The report in the format of the path's extension. */
export async function renderReport(path: string, subject: ReportSubject): Promise<string> {
  switch (extname(path).toLowerCase()) {
    case '.html':
    case '.htm':
      return await htmlReport(subject, (key, values) => formatText(resultTexts[key], subject.language, values));
    case '.csv':
      return csvReport(subject);
    default:
      return fail('reportFormat', { path });
  }
}
