import type { Translate } from '../texts/results.ts';
import { accuracySections, runSections } from './paper.ts';
import { errorSections, plantSections } from './plant.ts';
import { repeatSections } from './repeat.ts';
import { searchSections } from './search.ts';
import type { Findings, Section } from './sections.ts';
import { summarySections, testSections } from './verdict.ts';

/** In a report's order. Each is a tab on the screen, a chapter of a page, or a sheet of a workbook. */
export const TOPICS = {
  summary: summarySections,
  accuracy: accuracySections,
  runs: runSections,
  tests: testSections,
  plant: plantSections,
  search: searchSections,
  errors: errorSections,
  repeat: repeatSections,
} satisfies Record<string, (findings: Findings, t: Translate) => Section[]>;
export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];
