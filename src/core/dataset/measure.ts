import wasmBytes from 'kernel:dataset';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { lazyKernel } from '../kernel.ts';
import { CELL_PX, CELLS_ACROSS, signatureOf } from './signature.ts';

const FINE_STEP_PX = 2;
const COARSE_STEP_PX = 8;

const datasetKernel = lazyKernel<{
  takeGreen(rgb: number, green: number, pixelCount: number): number;
  curvature(grey: number, side: number, margin: number, step: number): number;
  cellSums(grey: number, side: number, cellSide: number, sums: number): void;
}>(wasmBytes);

export interface CropMeasures {
  /** Fine detail as a share of coarse detail, in the worse direction: near 0 when blurred, at most 1. */
  sharpness: number;
  clippedShare: number;
  signature: Uint8Array | null;
}

export function measureCrop({ pixels }: RgbImage): CropMeasures {
  const kernel = datasetKernel();
  return kernel.scoped(() => {
    const rgb = kernel.copyIn(Uint8Array, pixels);
    const green = kernel.allocate(Uint8Array, CROP_SIDE_PX ** 2);
    const sums = kernel.allocate(Int32Array, CELLS_ACROSS ** 2);
    const clipped = kernel.exports.takeGreen(rgb.address, green.address, CROP_SIDE_PX ** 2);
    kernel.exports.cellSums(green.address, CROP_SIDE_PX, CELL_PX, sums.address);
    const detail = (step: number): number =>
      kernel.exports.curvature(green.address, CROP_SIDE_PX, COARSE_STEP_PX, step);
    const fineShare = (stride: number): number =>
      detail(FINE_STEP_PX * stride) / Math.max(1, detail(COARSE_STEP_PX * stride));
    return {
      sharpness: Math.min(1, fineShare(1), fineShare(CROP_SIDE_PX)),
      clippedShare: clipped / CROP_SIDE_PX ** 2,
      signature: signatureOf(sums.view),
    };
  });
}
