import { z } from 'zod';
import { trainingSchema } from '../experiment.ts';
import { MAX_MESSAGE_BYTES } from '../link.ts';
import type { Outcome } from '../problem.ts';
import type { Classification, ModelCard, ModelContest, ModelListing, ServiceEntry, Verdict } from '../model.ts';
import { answers, id, nothing, path } from './call.ts';
import type { Skipped } from './dataset.ts';

export const MODEL_JOBS = ['train', 'classify', 'contest'] as const;
export const MODEL_EXTENSION = 'gmodel';

/** The pictures sent in one call, which must leave room in its message. */
export const MAX_SENT_MB = MAX_MESSAGE_BYTES / 1e6 - 2;

export interface Tried extends Classification {
  /** The crop that the model saw, as a data URL. */
  pictureUrl: string;
}

export interface Classified {
  card: ModelCard;
  results: Verdict[];
  skipped: Skipped[];
}

/** One of the project's models, by id, or a model file, which needs no project. */
const model = z.union([id, path]);

/** Where to write the model file, the ONNX graph and the LIBSVM model. */
const exportPathsSchema = z.strictObject({ exportPath: path, onnxPath: path, libsvmPath: path }).partial();
export type ExportPaths = z.infer<typeof exportPathsSchema>;

export const modelCalls = {
  'models.train': answers<ModelListing>()(trainingSchema.extend(exportPathsSchema.shape)),
  'models.list': answers<ModelListing[]>()(nothing),
  'models.export': answers<ModelCard>()(exportPathsSchema.extend({ model })),
  'models.classify': answers<Classified>()(z.strictObject({ model, paths: z.array(path).min(1) })),
  /** Takes the contents of picture files, since a page cannot tell the path of a dropped one. */
  'models.try': answers<Outcome<Tried>[]>()(z.strictObject({ id, files: z.array(z.instanceof(Uint8Array)) })),
  'models.contest': answers<ModelContest>()(z.strictObject({ ids: z.tuple([id, id]) })),
  'models.serviceHistory': answers<ServiceEntry[]>()(nothing),
  'models.putInService': answers()(z.strictObject({ id })),
  'models.rollBack': answers()(nothing),
};
