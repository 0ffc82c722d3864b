import { randomBetween, seededRandom } from '../random.ts';
import type { SimulatorKernel } from './kernel.ts';

const TILE_MM = 102.4;
const SWELL_SIDE = 256;
/** Chip radii as shares of the tile's side, each with how many of that size are broken out. */
const CHIP_SIZES = [
  [0.11, 70],
  [0.05, 230],
  [0.022, 480],
  [0.01, 1000],
  [0.005, 1900],
];

/** Addresses of the wrapping tiles from which every lump and the belt are composed. */
export interface Textures {
  /** The side of the grain and chip tiles, in texels of about one pixel. */
  side: number;
  texelsPerMm: number;
  grain: number;
  swell: number;
  chips: number;
}

/** Fractal noise of about unit variance, from features of `largest` texels down, each octave `decay` times the last. */
function noiseTile(kernel: SimulatorKernel, side: number, largest: number, decay: number, seed: number): number {
  let coarse = kernel.allocate(Float32Array, (side / largest / 2) ** 2).address;
  let amplitude = 1.75 * Math.sqrt(1 - decay ** 2);
  for (let level = side / largest; level <= side; level *= 2, amplitude *= decay) {
    const tile = kernel.allocate(Float32Array, level ** 2).address;
    // The finest octave is never smoothed by enlarging, so it needs less.
    const own = level === side ? amplitude / 2 : amplitude;
    for (let y = 0; y < level; y++) kernel.exports.refineNoiseRow(tile, coarse, level, y, own, seed + level ** 2);
    coarse = tile;
  }
  return coarse;
}

export function makeTextures(kernel: SimulatorKernel, mmPerPixel: number, seed: number): Textures {
  const side = Math.min(1024, 2 ** Math.round(Math.log2(TILE_MM / mmPerPixel)));
  const random = seededRandom(seed, 1);
  const signed = (): number => randomBetween(-1, 1, random);
  const grain = noiseTile(kernel, side, 32, 0.85, random() * 2 ** 31);
  const swell = noiseTile(kernel, SWELL_SIDE, 16, 0.55, random() * 2 ** 31);
  const chips = kernel.allocate(Int32Array, side ** 2).address;
  for (const [size, count] of CHIP_SIZES.filter(([size]) => size * side >= 2)) {
    for (let made = 0; made < count; made++) {
      const place = [random() * side, random() * side, size * side * randomBetween(0.5, 1.2, random)];
      const skew = [0.7 * signed(), 0.45 * signed()];
      const slope = [0.4 * (signed() + signed()), 0.4 * (signed() + signed())];
      const crack = random() < 0.25 + 6 * size ? randomBetween(0.4, 1, random) : 0;
      kernel.exports.stampChip(chips, grain, side, ...place, ...skew, ...slope, signed(), crack);
    }
  }
  return { side, texelsPerMm: side / TILE_MM, grain, swell, chips };
}
