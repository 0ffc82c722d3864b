import { CLASSES } from '#shared/dataset.ts';
import type { Confusion, Method, MethodRun, Tuning } from '#shared/experiment.ts';
import { type FoldedPoints, withCrossValidation } from '../learning/cross-validation.ts';
import { labelOfScore } from '../learning/pipeline.ts';
import type { LabelledPoints, SvmParameters } from '../learning/solver.ts';
import { fitSvm, type Svm, svmScore } from '../learning/svm.ts';
import { type Random, seededRandom } from '../random.ts';
import { geneticSearch } from '../search/genetic.ts';
import { greyWolfSearch } from '../search/grey-wolf.ts';
import { type Bounds, type Position, runSearch, type Search, type SearchResult } from '../search/optimiser.ts';
import { particleSwarmSearch } from '../search/particle-swarm.ts';
import type { PreparedRun } from './prepare.ts';

/** The split draws from stream 0 of a run's seed. */
const SEARCH_STREAM = 1;

const SEARCHES: Record<Exclude<Method, 'svm'>, (tuning: Tuning, bounds: Bounds, random: Random) => Search> = {
  ga: ({ ga }, ...rest) => geneticSearch(ga, ...rest),
  pso: ({ pso }, ...rest) => particleSwarmSearch(pso, ...rest),
  gwo: ({ gwo }, ...rest) => greyWolfSearch(gwo, ...rest),
};

export interface MethodRequest {
  method: Method;
  tuning: Tuning;
  seed: number;
}

type OnIteration = (convergence: readonly number[]) => void;

/** Is given the training part only, so it can choose nothing by the test crops. */
function tune(
  train: FoldedPoints,
  medianSquaredDistance: number,
  { method, tuning, seed }: MethodRequest,
  onIteration?: OnIteration,
): SvmParameters & Omit<SearchResult, 'best'> {
  if (method === 'svm') {
    return { c: 1, gamma: 1 / train.points[0].length, evaluations: 0, distinctEvaluations: 0, convergence: [] };
  }
  const bounds = [
    { min: tuning.minLog2C, max: tuning.maxLog2C },
    { min: tuning.minLog2Gamma, max: tuning.maxLog2Gamma },
  ];
  const parametersAt = ([log2C, log2Gamma]: Position): SvmParameters => ({
    c: 2 ** log2C,
    gamma: 2 ** log2Gamma / medianSquaredDistance,
  });
  const search = SEARCHES[method](tuning, bounds, seededRandom(seed, SEARCH_STREAM));
  const { best, ...effort } = withCrossValidation(train, tuning.tolerance, (crossValidate) =>
    runSearch(search, (position) => crossValidate(parametersAt(position)), onIteration),
  );
  return { ...parametersAt(best), ...effort };
}

function confusionOf(svm: Svm, { points, signs }: LabelledPoints): Confusion {
  const confusion: Confusion = [
    [0, 0],
    [0, 0],
  ];
  const classOf = (score: number): number => CLASSES.indexOf(labelOfScore(score));
  points.forEach((point, index) => confusion[classOf(signs[index])][classOf(svmScore(svm, point))]++);
  return confusion;
}

function accuracyOf([[coal, lostCoal], [missedGangue, gangue]]: Confusion): number {
  return (coal + gangue) / (coal + lostCoal + missedGangue + gangue);
}

/** Tunes, fits and tests one method on one run. */
export function runMethod(
  { train, test, medianSquaredDistance }: PreparedRun,
  request: MethodRequest,
  onIteration?: OnIteration,
): { svm: Svm; result: MethodRun } {
  const startMs = performance.now();
  const tuned = tune(train, medianSquaredDistance, request, onIteration);
  const svm = fitSvm(train, tuned, request.tuning.tolerance);
  const seconds = (performance.now() - startMs) / 1000;
  const confusion = confusionOf(svm, test);
  const trainAccuracy = accuracyOf(confusionOf(svm, train));
  return {
    svm,
    result: { ...tuned, threshold: 0, trainAccuracy, testAccuracy: accuracyOf(confusion), confusion, seconds },
  };
}
