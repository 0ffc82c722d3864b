import type { FamilySettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { featureKernel } from './kernel.ts';
import { emptyPlane, LOG_LEVELS, logPyramid } from './pyramid.ts';

/** About one grey value of a mid-grey surface, in log levels. */
const RANGE_FLOOR = 8;
/** Added to each mean, so that a blank crop has finite features. */
export const MEAN_FLOOR = 1;
/** Logarithms are summed as whole multiples of one over this, so that the order of the pixels cannot matter. */
export const LOG_STEPS = 2048;
export const LOG_RANGES = Int16Array.from({ length: LOG_LEVELS[255] + 1 }, (_, range) =>
  Math.round(LOG_STEPS * Math.log(range + RANGE_FLOOR)),
);

/** At each scale: typical contrast, mean contrast, fineness of the grain, and glints against pits. */
export function surfaceFeatures(grey: Block<Uint8Array>, { scales }: FamilySettings['surface']): number[] {
  const kernel = featureKernel();
  const logs = kernel.copyIn(Int16Array, LOG_RANGES);
  const sums = kernel.allocate(Int32Array, 5);
  return logPyramid(grey.address, 1, scales).flatMap(({ block, sidePx }) => {
    const [eroded, dilated] = [emptyPlane(sidePx).block.address, emptyPlane(sidePx).block.address];
    kernel.exports.erodeAndDilate(block.address, sidePx, eroded, dilated);
    kernel.exports.surfaceSums(block.address, sidePx, eroded, dilated, logs.address, sums.address);
    const [logRange, ...means] = Array.from(sums.view, (sum) => sum / sidePx ** 2);
    const [range, laplacian, glint, pit] = means.map((mean) => Math.log(mean + MEAN_FLOOR));
    return [logRange / LOG_STEPS, range, laplacian - range, glint - pit];
  });
}
