import { CROP_SIDE_PX } from '#shared/image.ts';
import type { LbpSettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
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

const CIRCULAR_BINS = { 4: rotationInvariantBins(4), 8: rotationInvariantBins(8) };
const BASIC_BINS = Array.from({ length: 256 }, (_, code) => code);

export function binOfEachCode({ operator, points }: LbpSettings): number[] {
  return operator === 'basic' ? BASIC_BINS : CIRCULAR_BINS[points];
}

export function lbpLength(settings: LbpSettings): number {
  return Math.max(...binOfEachCode(settings)) + 1;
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
  const kernel = featureKernel();
  const codes = lbpCodes(grey, settings);
  const codeCount = codes.view.length;
  const counts = kernel.allocate(Uint32Array, 256 * 4);
  kernel.exports.countBytes(codes.address, codeCount, counts.address);

  const bins = binOfEachCode(settings);
  const histogram = new Float64Array(lbpLength(settings));
  const partialCounts = counts.view;
  for (let index = 0; index < 4 * bins.length; index++) histogram[bins[index >> 2]] += partialCounts[index];
  return histogram.map((count) => count / codeCount);
}
