import { z } from 'zod';
import { trainingSchema } from '../experiment.ts';
import type { ModelCard, ModelContest, ModelListing, ServiceEntry, Verdict } from '../model.ts';
import { answers, id, nothing, path } from './call.ts';
import type { Skipped } from './dataset.ts';

export const MODEL_JOBS = ['train', 'classify', 'contest'] as const;
export const MODEL_EXTENSION = 'gmodel';

export interface Classified {
  card: ModelCard;
  results: Verdict[];
  skipped: Skipped[];
}

/** One of the project's models, by id, or a model file, which needs no project. */
const model = z.union([id, path]);

export const modelCalls = {
  'models.train': answers<ModelListing>()(trainingSchema.extend({ exportPath: path.optional() })),
  'models.list': answers<ModelListing[]>()(nothing),
  'models.export': answers()(z.strictObject({ id, path })),
  'models.classify': answers<Classified>()(z.strictObject({ model, paths: z.array(path).min(1) })),
  'models.contest': answers<ModelContest>()(z.strictObject({ ids: z.tuple([id, id]) })),
  'models.serviceHistory': answers<ServiceEntry[]>()(nothing),
  'models.putInService': answers()(z.strictObject({ id })),
  'models.rollBack': answers()(nothing),
};
