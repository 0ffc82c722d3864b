import { z } from 'zod';
import { trainingSchema } from '../experiment.ts';
import type { ModelCard, ModelListing, Verdict } from '../results.ts';
import { answers, id, nothing, path } from './call.ts';
import type { Skipped } from './dataset.ts';

export const MODEL_JOBS = ['train', 'classify'] as const;
export const MODEL_EXTENSION = 'gmodel';

export const modelCalls = {
  'models.train': answers<ModelListing>()(trainingSchema.extend({ exportPath: path.optional() })),
  'models.list': answers<ModelListing[]>()(nothing),
  'models.export': answers()(z.strictObject({ id, path })),
  /** The model is one of the project's, by id, or a model file, which needs no project. */
  'models.classify': answers<{ card: ModelCard; results: Verdict[]; skipped: Skipped[] }>()(
    z.strictObject({ model: z.union([id, path]), paths: z.array(path).min(1) }),
  ),
};
