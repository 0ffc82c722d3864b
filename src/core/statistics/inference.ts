import jStat from 'jstat';
import { meanOf, spreadOf } from '#shared/arithmetic.ts';
import { type Comparison, entrantsOf, type Estimate, type Statistics } from '#shared/results.ts';

const LEVEL = 0.05;
const ROUNDING_NOISE = 1e-12;

/** Mean counts of crops in a run. */
export interface SplitSizes {
  trainCrops: number;
  testCrops: number;
}

export function sizesOf(runs: readonly SplitSizes[]): SplitSizes {
  return { trainCrops: meanOf(runs.map((run) => run.trainCrops)), testCrops: meanOf(runs.map((run) => run.testCrops)) };
}

/**
 * Nadeau and Bengio's corrected resampled t, for two or more runs. Runs share crops, so the variance of their mean
 * is (1/runs + test/train) times theirs, and does not vanish however many there are.
 */
export function correctedT(
  values: readonly number[],
  { trainCrops, testCrops }: SplitSizes,
  level = LEVEL,
): Estimate & { t: number; p: number } {
  const { mean, sd } = spreadOf(values);
  // Accuracy moves in steps of one crop, so runs can agree by luck. Their spread is then taken as one step.
  const error = (sd > ROUNDING_NOISE ? sd : 1 / testCrops) * Math.sqrt(1 / values.length + testCrops / trainCrops);
  const margin = error * jStat.studentt.inv(1 - level / 2, values.length - 1);
  const t = mean / error;
  return {
    mean,
    low: mean - margin,
    high: mean + margin,
    t,
    p: Math.min(1, 2 * jStat.studentt.cdf(-Math.abs(t), values.length - 1)),
  };
}

/** Holm's adjustment for making several tests. */
export function holm(ps: readonly number[]): number[] {
  const adjusted: number[] = [];
  let greatest = 0;
  [...ps.keys()]
    .sort((a, b) => ps[a] - ps[b])
    .forEach(
      (index, rank) => (adjusted[index] = greatest = Math.max(greatest, Math.min(1, (ps.length - rank) * ps[index]))),
    );
  return adjusted;
}

/** Tests every two entrants that differ in only their recipe or only their method. */
export function statisticsOf(comparison: Pick<Comparison, 'settings' | 'runs'>): Statistics {
  if (comparison.settings.runs < 2) return { intervals: [], pairs: [] };
  const entrants = entrantsOf(comparison);
  const sizes = sizesOf(comparison.runs);
  const accuracies = entrants.map(({ results }) => results.map((result) => result.testAccuracy));
  const rivals = entrants.flatMap((one, first) =>
    entrants.flatMap((other, second) =>
      first < second && (one.recipe === other.recipe || one.method === other.method)
        ? [[first, second].sort((a, b) => meanOf(accuracies[b]) - meanOf(accuracies[a]))]
        : [],
    ),
  );
  const tests = rivals.map(([ahead, behind]) => {
    const gains = accuracies[ahead].map((accuracy, run) => accuracy - accuracies[behind][run]);
    return { ahead, behind, ...correctedT(gains, sizes, LEVEL / rivals.length) };
  });
  return {
    intervals: accuracies
      .map((own) => correctedT(own, sizes))
      .map(({ mean, low, high }) => ({ mean, low: Math.max(0, low), high: Math.min(1, high) })),
    pairs: holm(tests.map(({ p }) => p)).map((holmP, index) => ({ ...tests[index], holmP, isReal: holmP < LEVEL })),
  };
}
