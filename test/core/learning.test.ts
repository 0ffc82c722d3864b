import { describe, expect, test } from 'vitest';
import { withCrossValidation } from '#core/learning/cross-validation.ts';
import { fitPca } from '#core/learning/pca-fit.ts';
import { applyPca } from '#core/learning/pca.ts';
import { applyScaler, fitScaler } from '#core/learning/scaler.ts';
import { fitSvm, svmScore } from '#core/learning/svm.ts';
import { seededRandom, shuffled } from '#core/random.ts';
import { largestGap, oracle } from '../support/oracle.ts';
import { optimalityGap } from './learning-problems.ts';

const flat = (rows) => rows.flatMap((row) => [...row]);

test.each(oracle.reductions)('scaling and PCA agree with scikit-learn (%#)', ({ known, unseen, scaled, reduced }) => {
  const scaler = fitScaler(known);
  const pca = fitPca(applyScaler(scaler, known), 0.85);
  expect(largestGap(flat(applyScaler(scaler, unseen)), scaled.flat())).toBeLessThan(1e-12);
  expect(largestGap(flat(applyPca(pca, applyScaler(scaler, unseen))), reduced.flat())).toBeLessThan(1e-9);
});

test('a feature that varies by two pixels is not blown up, and one that varies by three is scaled', () => {
  const pixel = 1 / 196 ** 2;
  const rows = [
    [0, 0],
    [2 * pixel, 3 * pixel],
  ];
  expect([...applyScaler(fitScaler(rows), rows)[1]]).toEqual([2 * pixel, 1]);
});

test('identical rows are refused', () => {
  expect(() => fitPca(Array(9).fill([1, 2]), 0.85)).toThrow(/same features/);
});

test('two points get the weights that solve them by hand', () => {
  const svm = fitSvm({ points: [[0], [1]], signs: [-1, 1] }, { c: 100, gamma: 1 }, 0.001);
  const alpha = 1 / (1 - Math.exp(-1));
  expect(largestGap([...svm.weights, svm.bias], [-alpha, alpha, 0])).toBeLessThan(1e-6);
});

describe.each(oracle.svms)('SVM problem %#, over the whole search space', (problem) => {
  test('decision values agree with LIBSVM, at its tolerance', () => {
    for (const { c, gamma, scores } of problem.cases) {
      const svm = fitSvm(problem, { c, gamma }, 0.001);
      const actual = problem.unseen.map((point) => svmScore(svm, point));
      // Two solvers that both stop within 0.001 of the optimum still differ by several times that at large C.
      expect(largestGap(actual, scores)).toBeLessThan(0.01);
      expect(optimalityGap(svm, problem)).toBeLessThan(0.0012);
      expect(Math.abs(svm.weights.reduce((sum, weight) => sum + weight))).toBeLessThan(1e-8);
    }
  });

  test('cross-validation agrees with LIBSVM to one crop, whichever solution it starts from', () => {
    const cases = [0, 1, 2].flatMap((seed) => shuffled(problem.cases, seededRandom(seed)));
    const accuracies = withCrossValidation(problem, 0.001, (crossValidate) => cases.map(crossValidate));
    const expected = cases.map(({ crossValidated }) => crossValidated);
    expect(largestGap(accuracies, expected)).toBeLessThan(1.1 / problem.points.length);
  });
});
