import { z } from 'zod';
import { comparisonSchema } from '../experiment.ts';
import type { Comparison, ComparisonHeading } from '../results.ts';
import { LANGUAGES } from '../texts/text.ts';
import { answers, id, nothing, path } from './call.ts';

export const EXPERIMENT_JOBS = ['compare'] as const;
export const REPORT_EXTENSIONS = ['html', 'csv'] as const;

export const experimentCalls = {
  'comparisons.run': answers<Comparison>()(comparisonSchema),
  /** Newest first. */
  'comparisons.list': answers<ComparisonHeading[]>()(nothing),
  'comparisons.get': answers<Comparison>()(z.strictObject({ id })),
  /** Without an id, the latest. */
  'comparisons.saveReport': answers()(
    z.strictObject({ id: id.optional(), path, language: z.enum(LANGUAGES).default('en') }),
  ),
};
