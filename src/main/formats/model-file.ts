import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Judge } from '#core/trust/judge.ts';
import { TRAITS } from '#core/trust/traits.ts';
import { type Profile, profileSchema } from '#shared/calibration/profile.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import { imagingConditionsSchema, type ModelCard } from '#shared/model.ts';
import { fail } from '#shared/problem.ts';
import { readLimited } from './files.ts';
import { partsFit, pipelineSchema } from './model/pipeline-schema.ts';
import { passesSelfCheck, selfCheckOf, selfCheckSchema } from './model/self-check.ts';

const FORMAT = 'ganguelab-model';
const VERSION = 1;
const MAX_MODEL_MB = 400;
/** How a crop is made from a camera's frame, and from a picture file. A model with another rule is refused. */
const CROP_RULE = { sidePx: CROP_SIDE_PX, frame: 'lump-surface-at-camera-scale', picture: 'centre-square-catmull-rom' };

/** Plain data, which can be sent to a worker. */
export interface Model extends Judge {
  card: ModelCard;
  /** The calibration that most training crops were taken under, with its dark frame and flat field. */
  profile: Profile | null;
}

const envelopeSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) });

/** The parts of the card that programs act on. The rest only describes, and the checksum covers it. */
const cardSchema = z.object({
  simulated: z.boolean(),
  imaging: imagingConditionsSchema.nullable(),
  limits: z.array(z.tuple([z.string(), z.string()])),
  data: z.object({ simulatedCrops: z.int(), scaleFactors: z.tuple([z.number(), z.number()]) }),
  result: z.object({ testAccuracy: z.number() }),
});

const traits = z.array(z.number()).length(TRAITS.length);
const modelSchema = z.object({
  card: z.custom<ModelCard>((card) => cardSchema.safeParse(card).success),
  cropRule: z.object({
    sidePx: z.literal(CROP_RULE.sidePx),
    frame: z.literal(CROP_RULE.frame),
    picture: z.literal(CROP_RULE.picture),
  }),
  pipeline: pipelineSchema,
  reference: z.object({
    centre: traits,
    whitening: z.array(traits).length(TRAITS.length),
    limit: z.number().positive(),
    classMeans: z.object({ coal: traits, gangue: traits }),
    spreads: z.array(z.number().positive()).length(TRAITS.length),
    lumps: z.int().min(1),
  }),
  profile: profileSchema.nullable(),
  selfCheck: selfCheckSchema,
});

/** Of the values rather than the bytes, so that a change of line endings or indentation does no harm. */
function checksumOf(model: unknown): string {
  return hash('sha256', JSON.stringify(model ?? null));
}

export function modelToText(model: Model): string {
  // Parsing puts the keys in one order, so that a model gives the same file however it was come by.
  const saved = modelSchema.parse({ ...model, cropRule: CROP_RULE, selfCheck: selfCheckOf(model) });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, sha256: checksumOf(saved), model: saved })}\n`;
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
  if (!data || !partsFit(data.pipeline)) return fail('modelInconsistent', { path });
  return passesSelfCheck(data, data.selfCheck) ? data : fail('modelScoresDiffer', { path });
}

export function readModelFile(path: string): Model {
  return modelFromText(new TextDecoder().decode(readLimited(path, MAX_MODEL_MB)), path);
}
