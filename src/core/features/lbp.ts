import { CROP_SIDE_PX } from '#shared/image.ts';
import type { LbpSettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { type Binning, binning, byteShares, EVERY_BYTE } from './histogram.ts';
import { featureKernel } from './kernel.ts';

/** For each code, its place among the patterns that are their own least rotation, in rising order. */
function rotationInvariantBins(points: number): number[] {
  const mask = 2 ** points - 1;
  const leastRotations = Array.from({ length: mask + 1 }, (_, code) =>
    Math.min(...Array.from({ length: points }, (_, turn) => ((code >> turn) | (code << (points - turn))) & mask)),
  );
  const patterns = leastRotations.filter((least, code) => least === code);
  return leastRotations.map((least) => patterns.indexOf(least));
}

const CIRCULAR_BINS = { 4: binning(rotationInvariantBins(4)), 8: binning(rotationInvariantBins(8)) };

export function binningOf({ operator, points }: LbpSettings): Binning {
  return operator === 'basic' ? EVERY_BYTE : CIRCULAR_BINS[points];
}

/** The code of each pixel but the outer ones, as a square image. */
export function lbpCodes(grey: Block<Uint8Array>, { operator, points, radiusPx }: LbpSettings): Block<Uint8Array> {
  const kernel = featureKernel();
  const codes = kernel.allocate(Uint8Array, (CROP_SIDE_PX - 2 * (operator === 'basic' ? 1 : radiusPx)) ** 2);
  if (operator === 'basic') kernel.exports.basicLbpCodes(grey.address, CROP_SIDE_PX, codes.address);
  else kernel.exports.circularLbpCodes(grey.address, CROP_SIDE_PX, points, radiusPx, codes.address);
  return codes;
}

/** One histogram of the whole crop, summing to 1. */
export function lbpFeatures(grey: Block<Uint8Array>, settings: LbpSettings): Float64Array {
  return byteShares(lbpCodes(grey, settings), binningOf(settings));
}
