import { z } from 'zod';
import type { Analysis, CropOutcome, Study } from '../analysis.ts';
import { CLASSES } from '../dataset.ts';
import { aimSchema, comparisonSchema } from '../experiment.ts';
import type { Figure } from '../presentation/charts.ts';
import type { Comparison, ComparisonListing } from '../results.ts';
import { LANGUAGES } from '../texts/text.ts';
import { answers, id, nothing, path } from './call.ts';

export const EXPERIMENT_JOBS = ['compare', 'study', 'report'] as const;
export const REPORT_EXTENSIONS = ['html', 'pdf', 'xlsx', 'csv', 'png'] as const;
export type ReportExtension = (typeof REPORT_EXTENSIONS)[number];

const byId = z.strictObject({ id });
const figure = z.custom<Figure>(
  (value) => z.object({ title: z.string(), chart: z.object({}) }).safeParse(value).success,
);

export const experimentCalls = {
  /** Waits its turn. A stopped comparison of the same crops and settings is continued. */
  'comparisons.run': answers<Comparison>()(comparisonSchema),
  /** Continues every stopped comparison, oldest first. */
  'comparisons.resume': answers<Comparison[]>()(nothing),
  'comparisons.delete': answers()(byId),
  /** Newest first. */
  'comparisons.list': answers<ComparisonListing[]>()(nothing),
  'comparisons.get': answers<Comparison>()(byId),
  'comparisons.analyse': answers<Analysis>()(byId.extend({ aim: aimSchema })),
  'comparisons.study': answers<Study>()(byId),
  /** The crops in one cell of an entrant's confusion matrix, and how often each fell there. */
  'comparisons.cell': answers<(CropOutcome & { times: number })[]>()(
    byId.extend({ entrant: z.int().min(0), truth: z.enum(CLASSES), called: z.enum(CLASSES) }),
  ),
  /** Without an id, the latest. `aim` changes parts of the comparison's own. Answers with the files written. */
  'comparisons.saveReport': answers<string[]>()(
    z.strictObject({
      id: id.optional(),
      path,
      language: z.enum(LANGUAGES).default('en'),
      aim: z.record(z.string(), z.unknown()).default({}),
    }),
  ),
  'charts.save': answers()(z.strictObject({ path, figure })),
};
