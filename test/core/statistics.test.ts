import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runMethod, thinned } from '#core/experiment/method.ts';
import { seededRandom } from '#core/random.ts';
import { correctedT, holm } from '#core/statistics/inference.ts';
import { rocOf } from '#core/statistics/roc.ts';
import { chooseThreshold, confusionAt } from '#core/statistics/threshold.ts';
import { aimSchema, METHODS, tuningSchema } from '#shared/experiment.ts';
import { plantRates } from '#shared/rates.ts';
import { claimsDifference } from '../experiments/twins.ts';
import { largestGap } from '../support/oracle.ts';

const expected = JSON.parse(readFileSync(new URL('../fixtures/statistics/expected.json', import.meta.url), 'utf8'));
const SIZES = { trainCrops: 210, testCrops: 90 };

/** Two overlapping clouds. */
function cloudRun(seed, trainCrops = 50) {
  const random = seededRandom(seed);
  const part = (length) => {
    const signs = Array.from({ length }, (_, index) => (index % 2 ? 1 : -1));
    return { signs, points: signs.map((sign) => [0.2 * sign + random(), random()]) };
  };
  const train = part(trainCrops);
  return {
    train: { ...train, folds: train.signs.map((_, index) => index % 5) },
    test: part(22),
    medianSquaredDistance: 0.3,
  };
}

test.each(expected.tests)('the corrected t test agrees with SciPy at level $level', ({ gains, level, ...scipy }) => {
  const found = correctedT(gains, SIZES, level);
  for (const name of ['t', 'p', 'low', 'high']) expect(found[name]).toBeCloseTo(scipy[name], 6);
});

test('runs that agree exactly are not taken for certainty', () => {
  expect(correctedT([0, 0, 0], SIZES).p).toBeCloseTo(1, 6);
  expect(correctedT([1 / 90, 1 / 90], SIZES).p).toBeGreaterThan(0.3);
});

test("Holm's adjustment, by hand", () => {
  expect(largestGap(holm([0.04, 0.01, 0.6, 0.03, 0.7]), [0.12, 0.05, 1, 0.12, 1])).toBeLessThan(1e-12);
});

test('the ROC curve and its area agree with scikit-learn, with tied scores', () => {
  const { area, curve } = rocOf(expected.roc.scores, expected.roc.signs);
  expect(area).toBeCloseTo(expected.roc.area, 12);
  expect(largestGap(curve, expected.roc.curve)).toBeLessThan(1e-12);
});

test('two copies of one method are told apart no more often than the level allows', () => {
  const tuning = tuningSchema.parse({ maxLog2C: 4, random: { population: 4, iterations: 1 } });
  const claims = Array.from({ length: 100 }, (_, trial) => {
    const runs = Array.from({ length: 6 }, (_, run) => cloudRun(6 * trial + run));
    return claimsDifference(runs, 'random', tuning, 100 * trial);
  });
  expect(claims.filter(Boolean).length).toBeLessThanOrEqual(5);
});

test('plant rates, by hand', () => {
  // Of 1000 lumps, 800 are coal, of which 80 are lost, and 200 gangue, of which 50 are kept.
  const rates = plantRates(
    [
      [9, 1],
      [5, 15],
    ],
    0.2,
  );
  const found = [rates.gangueInCoal, rates.coalLost, rates.coalInReject, rates.misplaced];
  expect(largestGap(found, [50 / 770, 0.1, 80 / 230, 0.13])).toBeLessThan(1e-12);
});

test('no threshold serves an aim better than the one chosen', () => {
  const scoresOf = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 25 });
  const property = fc.property(scoresOf, scoresOf, fc.constantFrom(0, 0.05, 0.3), (coal, gangue, limit) => {
    const [scores, signs] = [
      [...coal, ...gangue],
      [...coal.map(() => -1), ...gangue.map(() => 1)],
    ];
    const ratesAt = (threshold) => plantRates(confusionAt(threshold, scores, signs), 0.2);
    const chosen = (goal) => ratesAt(chooseThreshold(scores, signs, { goal, gangueShare: 0.2, limit }));
    const [feed, purity, kept] = ['feed', 'purity', 'yield'].map(chosen);
    expect(kept.coalLost).toBeLessThanOrEqual(limit);
    expect(purity.coalLost).toBeLessThan(1);
    for (let threshold = -10; threshold <= 9; threshold++) {
      const other = ratesAt(threshold);
      expect(feed.misplaced).toBeLessThanOrEqual(other.misplaced);
      if (other.coalLost <= limit) expect(kept.gangueRecall).toBeGreaterThanOrEqual(other.gangueRecall);
      if (other.gangueInCoal > limit || other.coalLost === 1) continue;
      expect(purity.gangueInCoal).toBeLessThanOrEqual(limit);
      expect(purity.coalLost).toBeLessThanOrEqual(other.coalLost);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("for accuracy, the SVM's boundary is left only for a clear gain", () => {
  const thresholdWith = (coalAboveZero) => {
    const scores = [...Array(50).fill(-1), ...Array(coalAboveZero).fill(0.2), ...Array(50).fill(1)];
    return chooseThreshold(
      scores,
      scores.map((score) => (score === 1 ? 1 : -1)),
      aimSchema.parse({}),
    );
  };
  expect([thresholdWith(4), thresholdWith(20)]).toEqual([0, 0.6]);
});

test.each(METHODS)('%s chooses nothing by the test crops, and reports accuracy at its threshold', (method) => {
  const request = {
    method,
    seed: 1,
    tuning: tuningSchema.parse({ equalEvaluations: 130 }),
    aim: aimSchema.parse({ goal: 'yield' }),
  };
  const run = cloudRun(1);
  const { result, scores } = runMethod(run, request);
  const other = runMethod({ ...run, test: cloudRun(2).test }, request).result;
  expect([other.c, other.gamma, other.threshold]).toEqual([result.c, result.gamma, result.threshold]);
  expect(result.evaluations).toBe({ svm: 0, quick: 65 }[method] ?? 130);
  expect(result.threshold).not.toBe(0);
  const right = scores.test.filter((score, index) => Math.sign(score - result.threshold) === run.test.signs[index]);
  expect(result.testAccuracy).toBe(right.length / scores.test.length);
});

test('a tuning sample keeps each crop in its fold, and a rare class in every fold', () => {
  const { train } = cloudRun(1, 5000);
  const signs = train.signs.map((_, index) => (index < 5 ? 1 : -1));
  const sample = thinned({ ...train, signs }, 100);
  expect(sample.points.length).toBeLessThanOrEqual(110);
  expect(sample.folds.filter((_, index) => sample.signs[index] > 0)).toEqual([0, 1, 2, 3, 4]);
  expect(sample.folds).toEqual(sample.points.map((point) => train.folds[train.points.indexOf(point)]));
});
