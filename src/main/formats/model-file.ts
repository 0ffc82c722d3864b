import { hash } from 'node:crypto';
import { z } from 'zod';
import { featureCount } from '#core/features/extract.ts';
import type { Pipeline } from '#core/learning/pipeline.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import { fail } from '#shared/problem.ts';
import { recipeSchema } from '#shared/recipe.ts';
import type { ModelCard } from '#shared/results.ts';
import { readLimited } from './files.ts';

const FORMAT = 'ganguelab-model';
const VERSION = 1;
const MAX_MODEL_MB = 400;

export interface Model {
  pipeline: Pipeline;
  card: ModelCard;
}

const envelopeSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) });

const vector = z.array(z.number());
const modelSchema = z.object({
  cropSidePx: z.literal(CROP_SIDE_PX),
  pipeline: z.object({
    recipe: recipeSchema,
    threshold: z.number(),
    scaler: z.object({ minimums: vector, spans: z.array(z.number().positive()) }),
    pca: z.object({ means: vector, components: z.array(vector).min(1) }),
    svm: z.object({
      c: z.number().positive(),
      gamma: z.number().positive(),
      bias: z.number(),
      supportVectors: z.array(vector),
      weights: vector,
    }),
  }),
  // The card only describes, and the checksum covers it.
  card: z.custom<ModelCard>((card) => z.object({ data: z.object({}) }).safeParse(card).success),
});

function partsFit({ recipe, scaler, pca, svm }: Pipeline): boolean {
  const features = featureCount(recipe);
  return (
    [scaler.minimums, scaler.spans, pca.means, ...pca.components].every(({ length }) => length === features) &&
    svm.supportVectors.every(({ length }) => length === pca.components.length) &&
    svm.weights.length === svm.supportVectors.length
  );
}

/** Of the values rather than the bytes, so that a change of line endings or indentation does no harm. */
function checksumOf(model: unknown): string {
  return hash('sha256', JSON.stringify(model ?? null));
}

export function modelToText({ card, pipeline }: Model): string {
  const model = { card, cropSidePx: CROP_SIDE_PX, pipeline };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, sha256: checksumOf(model), model })}\n`;
}

function readEnvelope(text: string, path: string): z.infer<typeof envelopeSchema> {
  try {
    return envelopeSchema.parse(JSON.parse(text));
  } catch {
    return fail('notAModel', { path });
  }
}

/** `path` names the model in messages. */
export function modelFromText(text: string, path: string): Model {
  const { version, sha256, model } = readEnvelope(text, path);
  if (version > VERSION) fail('modelTooNew', { path, found: version, known: VERSION });
  if (sha256 !== checksumOf(model)) fail('modelDamaged', { path });
  const { data } = modelSchema.safeParse(model);
  return data && partsFit(data.pipeline) ? data : fail('modelInconsistent', { path });
}

export function readModelFile(path: string): Model {
  return modelFromText(new TextDecoder().decode(readLimited(path, MAX_MODEL_MB)), path);
}
