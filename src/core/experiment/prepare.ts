import type { FoldedPoints } from '../learning/cross-validation.ts';
import { fitPca } from '../learning/pca-fit.ts';
import { reduce, type Reduction } from '../learning/pipeline.ts';
import { applyScaler, fitScaler } from '../learning/scaler.ts';
import type { LabelledPoints, Sign } from '../learning/solver.ts';
import { squaredDistance, type Vector } from '../learning/vectors.ts';
import { fail } from '#shared/problem.ts';
import type { Split } from './split.ts';

/** Beyond this many points, the median distance is taken over evenly spaced ones. */
const MAX_POINTS_FOR_MEDIAN = 2000;

/** What all methods of one run share. */
export interface PreparedRun {
  train: FoldedPoints;
  test: LabelledPoints;
  medianSquaredDistance: number;
}

function medianSquaredDistance(points: readonly Vector[]): number {
  const step = Math.ceil(points.length / MAX_POINTS_FOR_MEDIAN);
  const chosen = points.filter((_, index) => index % step === 0);
  const distances = new Float64Array((chosen.length * (chosen.length - 1)) / 2);
  let filled = 0;
  chosen.forEach((point, index) => {
    for (let other = 0; other < index; other++) distances[filled++] = squaredDistance(point, chosen[other]);
  });
  distances.sort();
  return (distances[(filled - 1) >> 1] + distances[filled >> 1]) / 2 || fail('identicalFeatures');
}

/** Fits scaling and PCA to the training crops alone, then applies them to both parts. */
export function prepareRun(
  features: readonly Vector[],
  signs: readonly Sign[],
  split: Split,
  varianceKept: number,
): { reduction: Reduction; run: PreparedRun } {
  const rowsAt = (indices: number[]): Vector[] => indices.map((index) => features[index]);
  const scaler = fitScaler(rowsAt(split.train));
  const reduction = { scaler, pca: fitPca(applyScaler(scaler, rowsAt(split.train)), varianceKept) };
  const [train, test] = [split.train, split.test].map((indices) => ({
    points: reduce(reduction, rowsAt(indices)),
    signs: indices.map((index) => signs[index]),
  }));
  return {
    reduction,
    run: { train: { ...train, folds: split.folds }, test, medianSquaredDistance: medianSquaredDistance(train.points) },
  };
}
