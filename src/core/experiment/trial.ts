import { clamp, meanOf, spreadOf } from '#shared/arithmetic.ts';
import type { Recipe } from '#shared/recipe.ts';
import { partsOf, type RecipePart } from '../features/extract.ts';
import type { FoldedPoints } from '../learning/cross-validation.ts';
import { outOfFoldScores } from '../learning/out-of-fold.ts';
import { applyPca } from '../learning/pca.ts';
import { thinned } from './method.ts';
import { fitProjection, medianSquaredDistance } from './projection.ts';

const MAX_TRIAL_POINTS = 1000;
const MAX_POINTS_FOR_MEDIAN = 100;
/** The middle of the search space, with gamma in units of the median squared distance. */
const TRIAL_SVM = { c: 8, gamma: 0.25, tolerance: 0.001 };
/** The least fall in loss that is worth more features. */
const LEAST_GAIN = 0.005;

/** Each fold's error, softened: a crop counts 0 beyond its own margin, and 1 beyond the other class's. */
function foldLosses(scaled: FoldedPoints, parts: readonly RecipePart[], recipe: Recipe): number[] {
  const points = applyPca(fitProjection(scaled.points, parts, recipe).pca, scaled.points);
  const gamma = TRIAL_SVM.gamma / medianSquaredDistance(points, MAX_POINTS_FOR_MEDIAN);
  const scores = outOfFoldScores({ ...scaled, points }, { c: TRIAL_SVM.c, gamma }, TRIAL_SVM.tolerance);
  const losses = scores.map((score, index) => clamp((1 - scaled.signs[index] * score) / 2, 0, 1));
  return [...Map.groupBy(losses, (_, index) => scaled.folds[index]).values()].map(meanOf);
}

function isClearlyLower(losses: readonly number[], before: readonly number[]): boolean {
  const gain = spreadOf(losses.map((loss, fold) => before[fold] - loss));
  const standardError = gain.sd / Math.sqrt(losses.length);
  return gain.mean > Math.max(standardError, LEAST_GAIN);
}

/** The recipe's families, less those on trial that cross-validation of the scaled training crops does not back. */
export function partsThatHelp(train: FoldedPoints, recipe: Recipe): RecipePart[] {
  const parts = partsOf(recipe);
  const candidates = parts.filter(({ settings }) => 'use' in settings && settings.use === 'ifHelpful');
  // With nothing else to measure it against, the first family is taken on trust.
  if (candidates.length === parts.length) candidates.shift();
  let chosen = parts.filter((part) => !candidates.includes(part));
  if (candidates.length === 0) return chosen;

  const sample = thinned(train, MAX_TRIAL_POINTS);
  let losses = foldLosses(sample, chosen, recipe);
  for (const candidate of candidates) {
    const more = parts.filter((part) => part === candidate || chosen.includes(part));
    const lossesWithMore = foldLosses(sample, more, recipe);
    if (isClearlyLower(lossesWithMore, losses)) [chosen, losses] = [more, lossesWithMore];
  }
  return chosen;
}
