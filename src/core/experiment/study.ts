import type { Study } from '#shared/analysis.ts';
import type { Tuning } from '#shared/experiment.ts';
import { accuracyOf } from '#shared/rates.ts';
import { withCrossValidation } from '../learning/cross-validation.ts';
import type { SvmParameters } from '../learning/solver.ts';
import { fitSvm, svmScores } from '../learning/svm.ts';
import { seededRandom, shuffled } from '../random.ts';
import { gridRows } from '../search/yardsticks.ts';
import { confusionAt } from '../statistics/threshold.ts';
import { boundsOf, parametersAt, thinned } from './method.ts';
import type { PreparedRun } from './prepare.ts';

const LANDSCAPE_GRID = { population: 20, iterations: 16 };
export const LEARNING_SHARES = [0.125, 0.25, 0.5, 0.75, 1];
/** The split and the search draw from streams 0 and 1 of a run's seed. */
const LEARNING_STREAM = 2;

export function landscapeOf({ train, medianSquaredDistance }: PreparedRun, tuning: Tuning): Study['landscape'] {
  return withCrossValidation(thinned(train, tuning.quick.maxCrops), tuning.tolerance, (crossValidate) =>
    gridRows(LANDSCAPE_GRID, boundsOf(tuning)).map((row) =>
      row.map((at) => ({
        log2C: at[0],
        log2Gamma: at[1],
        fitness: crossValidate(parametersAt(at, medianSquaredDistance)),
      })),
    ),
  );
}

/** Test accuracy of SVMs fitted to growing shares of each class's training lumps. A null lump is one crop. */
export function learningCurveOf(
  { train, test }: PreparedRun,
  lumps: readonly (number | null)[],
  parameters: SvmParameters,
  { tolerance, seed }: { tolerance: number; seed: number },
): { size: number; accuracy: number }[] {
  const groups = [...Map.groupBy(lumps.keys(), (index) => lumps[index] ?? `crop ${index}`).values()];
  const order = shuffled(groups, seededRandom(seed, LEARNING_STREAM));
  const classes = [-1, 1].map((sign) => order.filter((group) => group.some((index) => train.signs[index] === sign)));
  return LEARNING_SHARES.map((share) => {
    const chosen = new Set(classes.flatMap((own) => own.slice(0, Math.ceil(share * own.length))));
    const known = [...chosen].flat().sort((a, b) => a - b);
    const part = { points: known.map((index) => train.points[index]), signs: known.map((index) => train.signs[index]) };
    const scores = svmScores(fitSvm(part, parameters, tolerance), test.points);
    return { size: chosen.size, accuracy: accuracyOf(confusionAt(0, scores, test.signs)) };
  });
}
