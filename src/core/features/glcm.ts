import { sum } from '#shared/arithmetic.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import type { FamilySettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { featureKernel } from './kernel.ts';

export const GLCM_LEVELS = 32;
/** Steps right and down. With their opposites they cover all eight directions. */
export const GLCM_DIRECTIONS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
];
/** Keeps contrast and correlation finite for a crop of one level. */
export const VARIANCE_FLOOR = 0.01;

/** Log contrast, homogeneity, entropy and correlation of the matrix made symmetric. */
function properties(counts: Uint32Array): number[] {
  const total = 2 * sum(counts);
  let [mean, meanSquare, contrast, homogeneity, entropy] = [0, 0, 0, 0, 0];
  for (let row = 0; row < GLCM_LEVELS; row++) {
    for (let column = 0; column < GLCM_LEVELS; column++) {
      const share = (counts[row * GLCM_LEVELS + column] + counts[column * GLCM_LEVELS + row]) / total;
      if (share === 0) continue;
      mean += share * row;
      meanSquare += share * row ** 2;
      contrast += share * (row - column) ** 2;
      homogeneity += share / (1 + (row - column) ** 2);
      entropy -= share * Math.log(share);
    }
  }
  const correlation = 1 - contrast / (2 * (meanSquare - mean ** 2) + VARIANCE_FLOOR);
  return [Math.log(contrast + VARIANCE_FLOOR), homogeneity, entropy, correlation];
}

/** One co-occurrence matrix of all directions, at each of the distances 1, 2, 4 and 8 px. */
export function glcmFeatures(grey: Block<Uint8Array>, { scales }: FamilySettings['glcm']): number[] {
  const kernel = featureKernel();
  return Array.from({ length: scales }, (_, scale) => {
    const counts = kernel.allocate(Uint32Array, GLCM_LEVELS ** 2);
    for (const [right, down] of GLCM_DIRECTIONS) {
      kernel.exports.countPairs(grey.address, CROP_SIDE_PX, right << scale, down << scale, counts.address);
    }
    return properties(counts.view);
  }).flat();
}
