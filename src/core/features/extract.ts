import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { fail } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';
import { denoisedGrey } from './denoise.ts';
import { hogFeatures, hogLength } from './hog.ts';
import { featureKernel } from './kernel.ts';
import { lbpFeatures, lbpLength } from './lbp.ts';

/** How many values a recipe gives. Refuses a recipe that gives none, or whose HOG block exceeds the crop. */
export function featureCount({ hog, lbp }: Recipe): number {
  if (!hog && !lbp) fail('noFeatures');
  if (hog && hogLength(hog) === 0) {
    fail('hogBlockTooLarge', { blockCells: hog.blockCells, cellPx: hog.cellPx, cropPx: CROP_SIDE_PX });
  }
  return (hog ? hogLength(hog) : 0) + (lbp ? lbpLength(lbp) : 0);
}

/** HOG, then LBP, of a 200x200 crop. */
export function extractFeatures(crop: RgbImage, recipe: Recipe): Float64Array {
  const features = new Float64Array(featureCount(recipe));
  featureKernel().scoped(() => {
    const grey = denoisedGrey(crop, recipe.medianPx);
    if (recipe.hog) features.set(hogFeatures(grey, recipe.hog));
    if (recipe.lbp) features.set(lbpFeatures(grey, recipe.lbp), features.length - lbpLength(recipe.lbp));
  });
  return features;
}
