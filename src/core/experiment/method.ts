import {
  type Aim,
  type Effort,
  effortOf,
  type Method,
  type MethodRun,
  type Scores,
  type Tuning,
} from '#shared/experiment.ts';
import { accuracyOf } from '#shared/rates.ts';
import { type FoldedPoints, withCrossValidation } from '../learning/cross-validation.ts';
import { outOfFoldScores } from '../learning/out-of-fold.ts';
import type { SvmParameters } from '../learning/solver.ts';
import { fitSvm, type Svm, svmScores } from '../learning/svm.ts';
import { type Random, seededRandom } from '../random.ts';
import { geneticSearch } from '../search/genetic.ts';
import { greyWolfSearch } from '../search/grey-wolf.ts';
import {
  type Bounds,
  keptWithin,
  type Position,
  runSearch,
  type Search,
  type SearchResult,
} from '../search/optimiser.ts';
import { particleSwarmSearch } from '../search/particle-swarm.ts';
import { gridSearch, plateauSearch, randomSearch } from '../search/yardsticks.ts';
import { chooseThreshold, confusionAt } from '../statistics/threshold.ts';
import type { PreparedRun } from './prepare.ts';

/** The split draws from stream 0 of a run's seed. */
const SEARCH_STREAM = 1;

type StartSearch = (effort: Effort, bounds: Bounds, random: Random, tuning: Tuning) => Search;
const SEARCHES: Record<Exclude<Method, 'svm' | 'quick'>, StartSearch> = {
  ga: (effort, bounds, random, { ga }) => geneticSearch({ ...ga, ...effort }, bounds, random),
  pso: (effort, bounds, random, { pso }) => particleSwarmSearch({ ...pso, ...effort }, bounds, random),
  gwo: greyWolfSearch,
  grid: gridSearch,
  random: randomSearch,
};

export interface MethodRequest {
  method: Method;
  tuning: Tuning;
  seed: number;
  /** Without one, the threshold is the SVM's own boundary, as in the paper. */
  aim?: Aim;
}

export interface Fit {
  svm: Svm;
  result: MethodRun;
  scores: Scores;
}

type OnIteration = (convergence: readonly number[]) => void;

export function boundsOf(tuning: Tuning): Bounds {
  return [
    { min: tuning.minLog2C, max: tuning.maxLog2C },
    { min: tuning.minLog2Gamma, max: tuning.maxLog2Gamma },
  ];
}

export function parametersAt([log2C, log2Gamma]: Position, medianSquaredDistance: number): SvmParameters {
  return { c: 2 ** log2C, gamma: 2 ** log2Gamma / medianSquaredDistance };
}

/** About `maxCrops`, evenly from each class of each fold. They keep their folds, so no lump comes to lie in two. */
export function thinned(data: FoldedPoints, maxCrops: number): FoldedPoints {
  const share = maxCrops / data.points.length;
  if (share >= 1) return data;
  const kept = [
    ...Map.groupBy(data.points.keys(), (index) => data.signs[index] * (data.folds[index] + 1)).values(),
  ].flatMap((group) => group.filter((_, rank) => Math.floor(rank * share) > Math.floor((rank - 1) * share)));
  const pick = <Value>(values: readonly Value[]): Value[] => kept.map((index) => values[index]);
  return { points: pick(data.points), signs: pick(data.signs), folds: pick(data.folds) };
}

/** Is given the training part only, so it can choose nothing by the test crops. */
function tune(
  train: FoldedPoints,
  medianSquaredDistance: number,
  { method, tuning, seed }: MethodRequest,
  onIteration?: OnIteration,
): SvmParameters & SearchResult {
  const gamma = 1 / train.points[0].length;
  const untuned = [0, Math.log2(gamma * medianSquaredDistance)];
  if (method === 'svm')
    return { c: 1, gamma, path: [untuned], evaluations: 0, distinctEvaluations: 0, convergence: [] };
  const [effort, bounds] = [effortOf(method, tuning), boundsOf(tuning)];
  const sample = method === 'quick' ? thinned(train, tuning.quick.maxCrops) : train;
  const search =
    method === 'quick'
      ? plateauSearch(
          tuning.quick.steps,
          bounds,
          untuned.map((value, axis) => keptWithin(value, bounds[axis])),
          sample.points.length,
        )
      : SEARCHES[method](effort, bounds, seededRandom(seed, SEARCH_STREAM), tuning);
  const found = withCrossValidation(sample, tuning.tolerance, (crossValidate) =>
    runSearch(
      search,
      (position) => crossValidate(parametersAt(position, medianSquaredDistance)),
      onIteration,
      effort.evaluations,
    ),
  );
  return { ...parametersAt(found.path[found.path.length - 1], medianSquaredDistance), ...found };
}

/** Tunes, fits and tests one method on one run. */
export function runMethod(
  { train, test, medianSquaredDistance }: PreparedRun,
  request: MethodRequest,
  onIteration?: OnIteration,
): Fit {
  const { tuning, aim } = request;
  const startMs = performance.now();
  const tuned = tune(train, medianSquaredDistance, request, onIteration);
  const svm = fitSvm(train, tuned, tuning.tolerance);
  const seconds = (performance.now() - startMs) / 1000;
  const scores = { test: svmScores(svm, test.points), outOfFold: outOfFoldScores(train, tuned, tuning.tolerance) };
  const threshold = aim ? chooseThreshold(scores.outOfFold, train.signs, aim) : 0;
  const confusion = confusionAt(threshold, scores.test, test.signs);
  const trainAccuracy = accuracyOf(confusionAt(threshold, svmScores(svm, train.points), train.signs));
  return {
    svm,
    scores,
    result: { ...tuned, threshold, trainAccuracy, testAccuracy: accuracyOf(confusion), confusion, seconds },
  };
}
