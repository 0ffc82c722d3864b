import { CROP_SIDE_PX } from '#shared/image.ts';
import type { HogSettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { featureKernel } from './kernel.ts';

const NORM_FLOOR = 1e-5;
const HYSTERESIS_CLIP = 0.2;

function blocksAcross({ cellPx, blockCells }: HogSettings): number {
  return Math.max(0, Math.floor(CROP_SIDE_PX / cellPx) - blockCells + 1);
}

export function hogLength(settings: HogSettings): number {
  return (blocksAcross(settings) * settings.blockCells) ** 2 * settings.bins;
}

/** Cell row, cell column, bin. */
export function meanCellHistograms(grey: Block<Uint8Array>, { gamma, bins, cellPx }: HogSettings): Float64Array {
  const kernel = featureKernel();
  const levels = kernel.allocate(Float32Array, 256);
  const cotangents = kernel.allocate(Float32Array, bins);
  const corrected = kernel.allocate(Float32Array, CROP_SIDE_PX ** 2);
  const cells = kernel.allocate(Float64Array, Math.floor(CROP_SIDE_PX / cellPx) ** 2 * bins);
  levels.view.forEach((_, value, table) => (table[value] = value ** gamma));
  cotangents.view.forEach((_, edge, table) => (table[edge] = 1 / Math.tan((edge * Math.PI) / bins)));
  kernel.exports.hogCells(
    grey.address,
    CROP_SIDE_PX,
    levels.address,
    corrected.address,
    cotangents.address,
    bins,
    cellPx,
    cells.address,
  );
  return cells.view.map((sum) => sum / cellPx ** 2);
}

function normalise(block: Float64Array, clip: number): void {
  let squares = NORM_FLOOR ** 2;
  for (const value of block) squares += value * value;
  const norm = Math.sqrt(squares);
  for (let index = 0; index < block.length; index++) block[index] = Math.min(block[index] / norm, clip);
}

/** Blocks a cell apart, each normalised by L2-Hys, in scikit-image's order. */
export function hogFeatures(grey: Block<Uint8Array>, settings: HogSettings): Float64Array {
  const { bins, blockCells, cellPx } = settings;
  const cells = meanCellHistograms(grey, settings);
  const cellsAcross = Math.floor(CROP_SIDE_PX / cellPx);
  const features = new Float64Array(hogLength(settings));
  const rowLength = blockCells * bins;
  let filled = 0;
  for (let top = 0; top < blocksAcross(settings); top++) {
    for (let left = 0; left < blocksAcross(settings); left++) {
      const block = features.subarray(filled, (filled += blockCells * rowLength));
      for (let row = 0; row < blockCells; row++) {
        const start = ((top + row) * cellsAcross + left) * bins;
        block.set(cells.subarray(start, start + rowLength), row * rowLength);
      }
      normalise(block, HYSTERESIS_CLIP);
      normalise(block, Infinity);
    }
  }
  return features;
}
