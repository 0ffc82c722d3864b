import wasmBytes from 'kernel:trust';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { lazyKernel } from '../kernel.ts';

interface TrustExports {
  sumChannels(rgb: number, pixelCount: number, levels: number, totals: number): void;
  meanBend(levels: number, side: number, across: number, down: number): number;
}

const trustKernel = lazyKernel<TrustExports>(wasmBytes);

/**
 * A few plain statistics of how a crop looks, whatever the recipe: HOG and LBP are blind to brightness and colour.
 * Each is a natural logarithm, and comes with the least spread that it is granted, since training crops that are all
 * alike in one trait, as grey ones are in colour, must not make the slightest change in it look foreign.
 */
export const LEAST_SPREADS = {
  brightness: 0.05,
  redness: 0.03,
  blueness: 0.03,
  contrast: 0.05,
  sharpness: 0.02,
  fineness: 0.02,
  evenness: 0.02,
  grain: 0.03,
};
export const TRAITS = Object.keys(LEAST_SPREADS) as (keyof typeof LEAST_SPREADS)[];

/** Added before each logarithm, so that black and blank crops stay finite. */
const LEAST_LEVEL = 3;
const LEAST_BEND = 0.1;
const PIXELS = CROP_SIDE_PX ** 2;

/** In the order of `TRAITS`. */
export function traitsOf(crop: RgbImage): number[] {
  const kernel = trustKernel();
  return kernel.scoped(() => {
    const rgb = kernel.copyIn(Uint8Array, crop.pixels);
    const levels = kernel.allocate(Int16Array, PIXELS);
    const totals = kernel.allocate(Int32Array, 3);
    kernel.exports.sumChannels(rgb.address, PIXELS, levels.address, totals.address);
    const [red, green, blue] = Array.from(totals.view, (total) => total / PIXELS + LEAST_LEVEL);
    const brightness = Math.log((red + green + blue) / 3);

    const bend = (across: number, down: number): number =>
      Math.log(kernel.exports.meanBend(levels.address, CROP_SIDE_PX, across, down) / 3 + LEAST_BEND);
    const [at2, at5, at12, at30] = [2, 5, 12, 30].map((px) => (bend(px, 0) + bend(0, px)) / 2);
    // Eight directions, all about 7 px long.
    const around = [7, 6, 5, 3, 0, -3, -5, -6].map((across) => bend(across, Math.round(Math.sqrt(49 - across ** 2))));
    const traits: typeof LEAST_SPREADS = {
      brightness,
      redness: Math.log(red / green),
      blueness: Math.log(blue / green),
      contrast: at12 - brightness,
      sharpness: at2 - at5,
      fineness: at5 - at12,
      evenness: at12 - at30,
      grain: Math.max(...around) - Math.min(...around),
    };
    return TRAITS.map((name) => traits[name]);
  });
}
