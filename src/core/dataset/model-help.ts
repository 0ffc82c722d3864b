import { meanOf } from '#shared/arithmetic.ts';
import type { Recipe } from '#shared/recipe.ts';
import { prepareRun } from '../experiment/prepare.ts';
import { withCrossValidation } from '../learning/cross-validation.ts';
import { fitPca } from '../learning/pca-fit.ts';
import { applyPca } from '../learning/pca.ts';
import { reduce, type Reduction } from '../learning/pipeline.ts';
import { applyScaler, fitScaler } from '../learning/scaler.ts';
import type { Sign } from '../learning/solver.ts';
import { fitSvm, type Svm, svmScore } from '../learning/svm.ts';
import type { Vector } from '../learning/vectors.ts';

const TOLERANCE = 0.001;
/** A small grid, and no large C: a model that bends to every label could not point at the wrong ones. */
const CS = [1, 4, 16];
const RELATIVE_GAMMAS = [0.125, 0.5, 2];
const PLANE_VARIANCE = 0.99;

export interface FoldModels {
  reduction: Reduction;
  /** Each was fitted without the fold of its number. */
  svms: Svm[];
}

export function fitFoldModels(features: Vector[], signs: Sign[], anyFolds: number[], recipe: Recipe): FoldModels {
  // A sample may miss a fold, and cross-validation wants them numbered without gaps.
  const present = [...new Set(anyFolds)];
  const split = { train: [...features.keys()], test: [0], folds: anyFolds.map((fold) => present.indexOf(fold)) };
  const { reduction, run } = prepareRun(features, signs, split, recipe);
  const grid = RELATIVE_GAMMAS.flatMap((gamma) => CS.map((c) => ({ c, gamma: gamma / run.medianSquaredDistance })));
  const accuracies = withCrossValidation(run.train, TOLERANCE, (crossValidate) =>
    grid.map((one) => crossValidate(one)),
  );
  const best = grid[accuracies.indexOf(Math.max(...accuracies))];
  const svms = Array.from({ length: Math.max(...anyFolds) + 1 }, (_, fold) => {
    const isKnown = (_: unknown, at: number): boolean => anyFolds[at] !== fold;
    return fitSvm({ points: run.train.points.filter(isKnown), signs: signs.filter(isKnown) }, best, TOLERANCE);
  });
  return { reduction, svms };
}

/** A row with a fold is scored by the SVM that never saw that fold, and any other by all of them. */
export function scoreByFolds({ reduction, svms }: FoldModels, rows: Vector[], folds: (number | undefined)[]): number[] {
  return reduce(reduction, rows).map((point, at) => {
    const judges = folds[at] !== undefined && folds[at] < svms.length ? [svms[folds[at]]] : svms;
    return meanOf(judges.map((svm) => svmScore(svm, point)));
  });
}

/** The rows on their first two principal components. */
export function principalPlane(rows: Vector[]): { x: number; y: number }[] {
  const scaled = applyScaler(fitScaler(rows, 'standard'), rows);
  const pca = fitPca(scaled, PLANE_VARIANCE);
  return applyPca({ ...pca, components: pca.components.slice(0, 2) }, scaled).map(([x, y = 0]) => ({ x, y }));
}
