import { CROP_SIDE_PX } from '#shared/image.ts';
import type { HogSettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { mapVector } from '../learning/vectors.ts';
import { featureKernel } from './kernel.ts';

export const NORM_FLOOR = 1e-5;
export const HYSTERESIS_CLIP = 0.2;

function blocksAcross(settings: HogSettings): number {
  return Math.max(0, cellsAcross(settings) - settings.blockCells + 1);
}

export function hogLength(settings: HogSettings): number {
  return (blocksAcross(settings) * settings.blockCells) ** 2 * settings.bins;
}

export function cellsAcross({ cellPx }: HogSettings): number {
  return Math.floor(CROP_SIDE_PX / cellPx);
}

interface HogTables {
  /** Each grey value, gamma-corrected. */
  levels: Float32Array;
  /** Of each bin's lower edge. */
  cotangents: Float32Array;
  /** Each feature's place among the cells' bins: blocks a cell apart, in scikit-image's order. */
  places: Int32Array;
}

function tablesFor(settings: HogSettings): HogTables {
  const { gamma, bins, blockCells } = settings;
  const rowLength = blockCells * bins;
  return {
    levels: Float32Array.from({ length: 256 }, (_, value) => value ** gamma),
    cotangents: Float32Array.from({ length: bins }, (_, edge) => 1 / Math.tan((edge * Math.PI) / bins)),
    places: Int32Array.from({ length: hogLength(settings) }, (_, feature) => {
      const block = Math.floor(feature / (blockCells * rowLength));
      const row = Math.floor(block / blocksAcross(settings)) + (Math.floor(feature / rowLength) % blockCells);
      return (row * cellsAcross(settings) + (block % blocksAcross(settings))) * bins + (feature % rowLength);
    }),
  };
}

const knownTables = new WeakMap<HogSettings, HogTables>();

export function hogTables(settings: HogSettings): HogTables {
  const tables = knownTables.get(settings) ?? tablesFor(settings);
  knownTables.set(settings, tables);
  return tables;
}

/** Cell row, cell column, bin. */
export function meanCellHistograms(grey: Block<Uint8Array>, settings: HogSettings): Float64Array {
  const kernel = featureKernel();
  const { bins, cellPx } = settings;
  const tables = hogTables(settings);
  const levels = kernel.copyIn(Float32Array, tables.levels);
  const cotangents = kernel.copyIn(Float32Array, tables.cotangents);
  const corrected = kernel.allocate(Float32Array, CROP_SIDE_PX ** 2);
  const cells = kernel.allocate(Float64Array, cellsAcross(settings) ** 2 * bins);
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

/** Each block normalised by L2-Hys. */
export function hogFeatures(grey: Block<Uint8Array>, settings: HogSettings): Float64Array {
  const cells = meanCellHistograms(grey, settings);
  const features = mapVector(hogTables(settings).places, (place) => cells[place]);
  const blockLength = settings.blockCells ** 2 * settings.bins;
  for (let start = 0; start < features.length; start += blockLength) {
    const block = features.subarray(start, start + blockLength);
    normalise(block, HYSTERESIS_CLIP);
    normalise(block, Infinity);
  }
  return features;
}
