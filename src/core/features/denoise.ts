import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import type { Block } from '../kernel.ts';
import { featureKernel } from './kernel.ts';

/** The crop in grey, median-filtered, in the feature kernel's memory. */
export function denoisedGrey(crop: RgbImage, medianPx: number): Block<Uint8Array> {
  const kernel = featureKernel();
  const rgb = kernel.copyIn(Uint8Array, crop.pixels);
  const grey = kernel.allocate(Uint8Array, CROP_SIDE_PX ** 2);
  kernel.exports.rgbToGrey(rgb.address, grey.address, CROP_SIDE_PX ** 2);
  if (medianPx === 1) return grey;
  const padded = kernel.allocate(Uint8Array, (CROP_SIDE_PX + medianPx - 1) ** 2);
  kernel.exports.padEdges(grey.address, padded.address, CROP_SIDE_PX, medianPx >> 1);
  kernel.exports.medianFilter(padded.address, grey.address, CROP_SIDE_PX, medianPx);
  return grey;
}
