import type { ClassLabel } from '#shared/dataset.ts';

/** An ellipsoid about the training crops' traits. */
export interface Envelope {
  centre: number[];
  /** Maps a departure from the centre to one whose length is the Mahalanobis distance. */
  whitening: number[][];
}

/** What the training crops look like. It holds statistics only, and no crop can be made again from it. */
export interface Reference extends Envelope {
  /** The distance beyond which a crop is unknown. */
  limit: number;
  classMeans: Record<ClassLabel, number[]>;
  /** Each trait's standard deviation within a class. */
  spreads: number[];
  /** How many lumps it was made from, which says how well the means are known. */
  lumps: number;
}

export function distanceFrom({ centre, whitening }: Envelope, traits: readonly number[]): number {
  return Math.hypot(
    ...whitening.map((row) => row.reduce((sum, weight, trait) => sum + weight * (traits[trait] - centre[trait]), 0)),
  );
}

/** Above 1, a crop is unlike the training crops. */
export function noveltyOf(reference: Reference, traits: readonly number[]): number {
  return distanceFrom(reference, traits) / reference.limit;
}
