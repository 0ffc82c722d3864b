import { runMethod } from '#core/experiment/method.ts';
import { correctedT, sizesOf } from '#core/statistics/inference.ts';

/** Whether the test finds a difference between two copies of one method that differ only in their search's seed. */
export function claimsDifference(runs, method, tuning, firstSeed) {
  const gains = runs.map((run, index) => {
    const [one, other] = [0, 1].map((copy) => runMethod(run, { method, tuning, seed: firstSeed + 2 * index + copy }));
    return one.result.testAccuracy - other.result.testAccuracy;
  });
  const sizes = runs.map(({ train, test }) => ({ trainCrops: train.points.length, testCrops: test.points.length }));
  return correctedT(gains, sizesOf(sizes)).p < 0.05;
}
