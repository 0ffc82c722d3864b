import { describe, expect, test } from 'vitest';
import { withCrossValidation } from '#core/learning/cross-validation.ts';
import { outOfFoldScores } from '#core/learning/out-of-fold.ts';
import { fitSvm, svmScore, svmScores } from '#core/learning/svm.ts';
import { squaredDistance } from '#core/learning/vectors.ts';
import { randomBetween, seededRandom } from '#core/random.ts';
import { largestGap } from '../support/oracle.ts';
import { optimalityGap, overlappingClasses } from './learning-problems.ts';

const TOLERANCE = 0.001;

test('scores equal the plain formula, for one point and for many', () => {
  const random = seededRandom(1);
  for (const count of [1, 4, 7]) {
    const { points } = overlappingClasses(count + 20, count + 2);
    const supportVectors = points.slice(0, count);
    const weights = supportVectors.map(() => randomBetween(-3, 3, random));
    for (const gamma of [1e-6, 0.3, 1e6]) {
      const svm = { c: 3, gamma, bias: 0.25, supportVectors, weights };
      const kernel = (at, point) => Math.exp(-gamma * squaredDistance(supportVectors[at], point));
      const expected = points.map((point) =>
        weights.reduce((sum, weight, at) => sum + weight * kernel(at, point), 0.25),
      );
      expect(largestGap(svmScores(svm, points), expected)).toBeLessThan(1e-14);
      expect(points.map((point) => svmScore(svm, point))).toEqual(svmScores(svm, points));
    }
  }
});

test('out-of-fold scores are those of SVMs fitted without the fold', () => {
  const data = overlappingClasses(203, 9);
  const parameters = { c: 30, gamma: 0.05 };
  const svms = [0, 1, 2, 3, 4].map((fold) => {
    const isKnown = (_, at) => data.folds[at] !== fold;
    return fitSvm({ points: data.points.filter(isKnown), signs: data.signs.filter(isKnown) }, parameters, TOLERANCE);
  });
  const expected = data.points.map((point, at) => svmScore(svms[data.folds[at]], point));
  expect(largestGap(outOfFoldScores(data, parameters, TOLERANCE), expected)).toBeLessThan(0.01);
});

test('a long search scores each candidate as a fresh start does, and the same every time', () => {
  // Balanced folds and a small C leave no weight free, where the least rounding could move the bias far.
  const data = overlappingClasses(200, 12);
  const random = seededRandom(2);
  const candidates = Array.from({ length: 600 }, (_, at) => ({
    c: 2 ** randomBetween(-5, 10, random),
    gamma: 2 ** (at % 2 ? randomBetween(-12, 0, random) : -Math.floor(12 * random())),
  }));
  const search = (tried) => withCrossValidation(data, TOLERANCE, (crossValidate) => tried.map(crossValidate));
  const accuracies = search(candidates);
  expect(search(candidates)).toEqual(accuracies);
  const fresh = candidates.flatMap((candidate) => search([candidate]));
  expect(largestGap(accuracies, fresh)).toBeLessThan(2.1 / data.points.length);
});

test('more support vectors than the row cache holds still reach the optimum', () => {
  const data = overlappingClasses(10_000, 4);
  const svm = fitSvm(data, { c: 1, gamma: 0.2 }, TOLERANCE);
  // The cache has room for 5,000 rows of this length.
  expect(svm.weights.length).toBeGreaterThan(5500);
  expect(optimalityGap(svm, data)).toBeLessThan(1.01 * TOLERANCE);
});

test('a fitted SVM meets the tolerance where 32-bit residuals alone would not', () => {
  const data = overlappingClasses(1500, 4);
  expect(optimalityGap(fitSvm(data, { c: 2 ** 14, gamma: 0.1 }, TOLERANCE), data)).toBeLessThan(1.01 * TOLERANCE);
});

const ordinary = overlappingClasses(200, 3);
describe.each([
  ['ordinary points', ordinary.points],
  ['equal points', ordinary.points.map(() => [1, 2, 3])],
  ['each point under both labels', ordinary.points.map((_, at) => ordinary.points[at >> 1])],
  ['three distinct points', ordinary.points.map((_, at) => ordinary.points[at % 3])],
  ['points on a line', ordinary.points.map(([x]) => [x])],
])('%s', (_, points) => {
  test('give a feasible solution at every extreme of C and gamma', () => {
    const data = { ...ordinary, points };
    const extremes = [-15, 0, 15].flatMap((c) =>
      [-30, -15, -4, 0, 15, 30].map((gamma) => ({ c: 2 ** c, gamma: 2 ** gamma })),
    );
    for (const parameters of extremes) {
      const { weights, bias } = fitSvm(data, parameters, TOLERANCE);
      expect(Number.isFinite(bias)).toBe(true);
      expect(Math.max(...weights.map(Math.abs))).toBeLessThanOrEqual(parameters.c);
      expect(Math.abs(weights.reduce((sum, weight) => sum + weight)) / parameters.c).toBeLessThan(1e-9);
    }
    const accuracies = withCrossValidation(data, TOLERANCE, (crossValidate) => extremes.map(crossValidate));
    expect(accuracies.every((accuracy) => accuracy >= 0 && accuracy <= 1)).toBe(true);
  });
});
