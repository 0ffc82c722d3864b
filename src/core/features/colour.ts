import type { RgbImage } from '#shared/image.ts';
import { featureKernel } from './kernel.ts';
import { LEVELS_AN_OCTAVE, logPyramid, type Plane } from './pyramid.ts';

/** Colour is read at a quarter of the size, where demosaicing, JPEG and sensor noise have averaged out. */
export const COLOUR_SCALE = 2;

/** The mean and the standard deviation of the difference between two planes, in octaves. */
function ratioMoments({ block, sidePx }: Plane, base: Plane): number[] {
  const [levels, baseLevels] = [block.view, base.block.view];
  let [sum, squares] = [0, 0];
  for (let y = 1; y <= sidePx; y++) {
    for (let x = 1, at = y * (sidePx + 2) + 1; x <= sidePx; x++, at++) {
      const difference = levels[at] - baseLevels[at];
      sum += difference;
      squares += difference * difference;
    }
  }
  const count = sidePx ** 2;
  return [sum, Math.sqrt(count * squares - sum * sum)].map((value) => value / (count * LEVELS_AN_OCTAVE));
}

/** The tint, and how much it varies, as red against green and blue against green. All are 0 for a grey crop. */
export function colourFeatures(crop: RgbImage): number[] {
  const { address } = featureKernel().copyIn(Uint8Array, crop.pixels);
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => logPyramid(address + channel, 3, COLOUR_SCALE + 1)[COLOUR_SCALE],
  );
  return [...ratioMoments(red, green), ...ratioMoments(blue, green)];
}
