import type { FamilyName, Recipe } from '#shared/recipe.ts';
import type { FoldedPoints } from '../learning/cross-validation.ts';
import { applyPca } from '../learning/pca.ts';
import { reduce, type Reduction } from '../learning/pipeline.ts';
import { applyScaler, fitScaler } from '../learning/scaler.ts';
import type { LabelledPoints, Sign } from '../learning/solver.ts';
import type { Vector } from '../learning/vectors.ts';
import { fitProjection, medianSquaredDistance } from './projection.ts';
import type { Split } from './split.ts';
import { partsThatHelp } from './trial.ts';

/** What all methods of one run share. */
export interface PreparedRun {
  train: FoldedPoints;
  test: LabelledPoints;
  medianSquaredDistance: number;
  /** Of each principal component, greatest first. */
  varianceShares: number[];
  /** Those in use, which leaves out any that failed its trial. */
  families: FamilyName[];
}

/** Chooses families and fits scaling and PCA on the training crops alone, then applies them to both parts. */
export function prepareRun(
  features: readonly Vector[],
  signs: readonly Sign[],
  split: Split,
  recipe: Recipe,
): { reduction: Reduction; run: PreparedRun } {
  const [known, unseen] = [split.train, split.test].map((indices) => ({
    points: indices.map((index) => features[index]),
    signs: indices.map((index) => signs[index]),
  }));
  const scaler = fitScaler(known.points, recipe.scaling);
  const scaled = { ...known, points: applyScaler(scaler, known.points), folds: split.folds };
  const parts = partsThatHelp(scaled, recipe);
  const { pca, varianceShares } = fitProjection(scaled.points, parts, recipe);
  const reduction = { scaler, pca };
  const train = { ...scaled, points: applyPca(pca, scaled.points) };
  return {
    reduction,
    run: {
      train,
      test: { ...unseen, points: reduce(reduction, unseen.points) },
      medianSquaredDistance: medianSquaredDistance(train.points),
      varianceShares,
      families: parts.map(({ name }) => name),
    },
  };
}
