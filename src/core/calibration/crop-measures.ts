import { meanOf } from '#shared/arithmetic.ts';
import type { RgbImage } from '#shared/image.ts';

/** Leaves room for noise, and for a lump that lies where the light is a little brighter. */
const NEARLY_CLIPPED = 250;

function greenOf({ pixels }: RgbImage): Float32Array {
  return new Float32Array(pixels.length / 3).map((_, at) => pixels[3 * at + 1]);
}

/** The standard deviation of brightness, as a share of its mean. */
export function contrastIn(crop: RgbImage): number {
  const green = greenOf(crop);
  const mean = meanOf(green);
  return Math.sqrt(meanOf(green.map((value) => (value - mean) ** 2))) / Math.max(1, mean);
}

export function clippedShareOf({ pixels }: RgbImage): number {
  let clipped = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    if (Math.max(pixels[at], pixels[at + 1], pixels[at + 2]) >= NEARLY_CLIPPED) clipped++;
  }
  return (3 * clipped) / pixels.length;
}

/** The contrast of the finest detail that two crops of one card share. Their noise differs, and so drops out. */
export function grainOf(first: RgbImage, second: RgbImage): number {
  const [a, b] = [greenOf(first), greenOf(second)];
  const shared = (step: number): number =>
    meanOf(a.subarray(step).map((value, at) => (value - a[at]) * (b[at + step] - b[at])));
  return Math.sqrt(Math.max(0, shared(2) + shared(2 * first.widthPx)) / 2) / Math.max(1, meanOf(a));
}
