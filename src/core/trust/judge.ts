import type { RgbImage } from '#shared/image.ts';
import type { Classification, Decision } from '#shared/model.ts';
import { labelOfScore, type Pipeline, scoreCrop } from '../learning/pipeline.ts';
import { noveltyOf, type Reference } from './reference.ts';
import { traitsOf } from './traits.ts';

/** The part of a model that judges crops. It is plain data, and can be sent to a worker. */
export interface Judge {
  pipeline: Pipeline;
  reference: Reference;
}

/** Leaves out the card and the profile, which a worker has no use for. */
export function judgeOf({ pipeline, reference }: Judge): Judge {
  return { pipeline, reference };
}

export interface Judgement {
  label: Decision;
  /** Positive means gangue, also where the label is `unknown`. */
  score: number;
  /** Above 1, the label is `unknown`. */
  novelty: number;
  /** For the drift monitor. */
  traits: number[];
}

export function judgeCrop({ pipeline, reference }: Judge, crop: RgbImage): Judgement {
  const score = scoreCrop(pipeline, crop);
  const traits = traitsOf(crop);
  const novelty = noveltyOf(reference, traits);
  return { label: novelty > 1 ? 'unknown' : labelOfScore(score), score, novelty, traits };
}

/** The same judgement, for callers who want a class for every crop and the doubt beside it. */
export function classifyCrop(judge: Judge, crop: RgbImage): Classification {
  const { label, score, novelty } = judgeCrop(judge, crop);
  return { label: labelOfScore(score), score, unknown: label === 'unknown', novelty };
}
