import { CROP_SIDE_PX } from '#shared/image.ts';
import type { Block } from '../kernel.ts';
import { featureKernel } from './kernel.ts';

/** Added before taking a logarithm, so that sensor noise in the shadows does not pass for contrast. */
export const DARK_FLOOR = 8;
/** As fine as lets nine levels add up in 16 bits. */
export const LEVELS_AN_OCTAVE = 512;
/** In logarithms a difference is a ratio of brightness, which stays the same under brighter light. */
export const LOG_LEVELS = Int16Array.from({ length: 256 }, (_, value) =>
  Math.round(LEVELS_AN_OCTAVE * Math.log2(1 + value / DARK_FLOOR)),
);

/** A square of levels, inside a border one pixel wide that repeats its edge. */
export interface Plane {
  block: Block<Int16Array>;
  sidePx: number;
}

export function emptyPlane(sidePx: number): Plane {
  return { block: featureKernel().allocate(Int16Array, (sidePx + 2) ** 2), sidePx };
}

/** The log levels of every `step`th byte, at 200 px and then at each half of the size before. */
export function logPyramid(address: number, step: number, scales: number): Plane[] {
  const kernel = featureKernel();
  const levels = kernel.copyIn(Int16Array, LOG_LEVELS);
  const planes = Array.from({ length: scales }, (_, scale) => emptyPlane(CROP_SIDE_PX >> scale));
  kernel.exports.lookUpPlane(address, step, CROP_SIDE_PX, levels.address, planes[0].block.address);
  for (let scale = 1; scale < scales; scale++) {
    const { block, sidePx } = planes[scale - 1];
    kernel.exports.halvePlane(block.address, sidePx, planes[scale].block.address);
  }
  return planes;
}
