import { fail } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';
import type { RecipePart } from '../features/extract.ts';
import { fitPca } from '../learning/pca-fit.ts';
import type { Pca } from '../learning/pca.ts';
import { mapVector, squaredDistance, type Vector } from '../learning/vectors.ts';

/** Beyond this many points, the median distance is taken over evenly spaced ones. */
const MAX_POINTS_FOR_MEDIAN = 2000;
/** Added to each component's variance, in units of the features' mean variance, so that noise is not blown up. */
const WHITENING_FLOOR = 0.5;

export function medianSquaredDistance(points: readonly Vector[], maxPoints = MAX_POINTS_FOR_MEDIAN): number {
  const step = Math.ceil(points.length / maxPoints);
  const chosen = points.filter((_, index) => index % step === 0);
  const distances = new Float64Array((chosen.length * (chosen.length - 1)) / 2);
  let filled = 0;
  chosen.forEach((point, index) => {
    for (let other = 0; other < index; other++) distances[filled++] = squaredDistance(point, chosen[other]);
  });
  distances.sort();
  return (distances[(filled - 1) >> 1] + distances[filled >> 1]) / 2 || fail('identicalFeatures');
}

/**
 * PCA of the features of `parts`; all others get a weight of exactly 0. Whitening shortens the leading components,
 * since contrast at every scale rises and falls together and would otherwise outvote the rest.
 */
export function fitProjection(
  scaled: readonly Vector[],
  parts: readonly RecipePart[],
  { varianceKept, whiten }: Recipe,
): { pca: Pca; varianceShares: number[] } {
  const columns = parts.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, index) => start + index));
  const { means, components, varianceShares } = fitPca(
    columns.length === scaled[0].length ? scaled : scaled.map((row) => mapVector(columns, (column) => row[column])),
    varianceKept,
  );
  const widened = (values: number[], divisor = 1): number[] => {
    const all = new Array<number>(scaled[0].length).fill(0);
    columns.forEach((column, index) => (all[column] = values[index] / divisor));
    return all;
  };
  const divisors = varianceShares.map((share) => (whiten ? Math.sqrt(share * columns.length + WHITENING_FLOOR) : 1));
  return {
    pca: { means: widened(means), components: components.map((values, index) => widened(values, divisors[index])) },
    varianceShares,
  };
}
