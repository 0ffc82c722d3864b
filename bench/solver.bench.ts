import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parametersAt } from '#core/experiment/method.ts';
import { medianSquaredDistance } from '#core/experiment/projection.ts';
import { withCrossValidation } from '#core/learning/cross-validation.ts';
import { outOfFoldScores } from '#core/learning/out-of-fold.ts';
import { fitPca } from '#core/learning/pca-fit.ts';
import type { SvmParameters } from '#core/learning/solver.ts';
import { fitSvm, svmScores } from '#core/learning/svm.ts';
import { seededRandom } from '#core/random.ts';
import { greyWolfSearch } from '#core/search/grey-wolf.ts';
import { runSearch } from '#core/search/optimiser.ts';
import { optimalityGap, overlappingClasses } from '../test/core/learning-problems.ts';
import { PYTHON } from '../test/support/folders.ts';
import { largestGap } from '../test/support/oracle.ts';
import { cpuTimed } from './measure.ts';

const TOLERANCE = 0.001;
const TRAINING_SHARE = 0.7;
/** Gives about the accuracy of real crops. */
const SEPARATION = 2.4;
const BOUNDS = [
  { min: -5, max: 10 },
  { min: -8, max: 4 },
];

test.each([
  [300, 200],
  [3000, 4],
])('a candidate on %i crops, over %i iterations of the grey wolf search', (crops, iterations) => {
  const data = overlappingClasses(Math.round(TRAINING_SHARE * crops), 18, SEPARATION);
  const scale = medianSquaredDistance(data.points);
  const candidates: SvmParameters[] = [];
  withCrossValidation(data, TOLERANCE, (crossValidate) =>
    runSearch(greyWolfSearch({ population: 20, iterations }, BOUNDS, seededRandom(1)), (position) => {
      candidates.push(parametersAt(position, scale));
      return crossValidate(parametersAt(position, scale));
    }),
  );
  const [accuracies, seconds] = cpuTimed(() => withCrossValidation(data, TOLERANCE, (score) => candidates.map(score)));
  console.log(crops, 'crops', { candidates: candidates.length, msEach: (1000 * seconds) / candidates.length });
  if (!PYTHON) return console.log('Set GANGUELAB_PYTHON to time LIBSVM too.');

  const input = JSON.stringify({ ...data, candidates });
  const peer = JSON.parse(execFileSync(PYTHON, [join(import.meta.dirname, 'solver-libsvm.py')], { input }).toString());
  const mostCropsApart = Math.round(largestGap(accuracies, peer.accuracies) * data.points.length);
  console.log('LIBSVM', {
    msEach: (1000 * peer.seconds) / candidates.length,
    ratio: peer.seconds / seconds,
    mostCropsApart,
  });
  expect(mostCropsApart).toBeLessThan(0.01 * data.points.length);
});

test.each([
  [0, 0],
  [6, -2],
])('14,000 points at log2 C %i and log2 gamma %i', (...position) => {
  const data = overlappingClasses(14_000, 31, SEPARATION);
  const parameters = parametersAt(position, medianSquaredDistance(data.points));
  const [svm, fitSeconds] = cpuTimed(() => fitSvm(data, parameters, TOLERANCE));
  const [, scoreSeconds] = cpuTimed(() => svmScores(svm, data.points));
  const [, outOfFoldSeconds] = cpuTimed(() => outOfFoldScores(data, parameters, TOLERANCE));
  const peakMb = process.resourceUsage().maxRSS / 1000;
  console.log({ supportVectors: svm.weights.length, fitSeconds, scoreSeconds, outOfFoldSeconds, peakMb });
  expect(optimalityGap(svm, data)).toBeLessThan(1.01 * TOLERANCE);
});

test.each([
  [210, 20_736],
  [14_000, 72],
  [14_000, 1000],
])('PCA of %i crops with %i features', (crops, features) => {
  const { points } = overlappingClasses(crops, features);
  const [{ components }, seconds] = cpuTimed(() => fitPca(points, 0.85));
  console.log({ crops, features, components: components.length, seconds });
  expect(components.length).toBeLessThan(Math.min(crops, features));
});
