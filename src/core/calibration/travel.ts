import { meanOf } from '#shared/arithmetic.ts';
import type { Direction } from '#shared/rig/belt.ts';
import type { Field } from './field.ts';

export const TRAVEL_CELL_PX = 4;
const BANDS = 8;
/** Wide enough that the belt stays in its band under a camera that is a little askew. */
const BAND_CELLS = 6;
/** The belt may move this share of the frame between two frames. */
const REACH = 0.6;
/** Matches run from -1 to 1. */
const LEAST_MATCH = 0.4;
const SEARCHED_PAIRS = 3;

/** Brightness along bands of one frame: those that run across the picture, and those that run down it. */
export interface Bands {
  frameNumber: number;
  across: Float32Array[];
  down: Float32Array[];
}

export interface Travel {
  pxPerFrame: number;
  direction: Direction;
  /** How well successive frames match, for each shift in pixels. */
  matches: [shiftPx: number, match: number][];
}

export function bandsOf({ columns, rows, values }: Field, frameNumber: number): Bands {
  const mean = meanOf(values);
  const bands = (length: number, step: number, breadth: number, sideStep: number): Float32Array[] =>
    Array.from({ length: BANDS }, (_, band) => {
      const start = Math.floor(((breadth - BAND_CELLS) * (band + 0.5)) / BANDS) * sideStep;
      return new Float32Array(length - 2).map((_, at) => {
        // The slope, so that broad shading counts for little.
        let sum = 0;
        for (let side = 0, cell = start + at * step; side < BAND_CELLS; side++, cell += sideStep) {
          sum += values[cell + 2 * step] - values[cell];
        }
        return sum / mean;
      });
    });
  return { frameNumber, across: bands(columns, 1, rows, columns), down: bands(rows, columns, columns, 1) };
}

function matchOf(before: Float32Array[], after: Float32Array[], shift: number): number {
  let [product, power] = [0, 1e-9];
  for (let band = 0; band < BANDS; band++) {
    const [a, b] = [before[band], after[band]];
    for (let at = Math.max(0, -shift); at < a.length - Math.max(0, shift); at++) {
      product += a[at] * b[at + shift];
      power += a[at] ** 2 + b[at + shift] ** 2;
    }
  }
  return (2 * product) / power;
}

/** Dust on the lens and uneven light stand still, and would match at no shift. */
function withoutStillParts(frames: Float32Array[][]): Float32Array[][] {
  const still = frames[0].map((band, index) => band.map((_, at) => meanOf(frames.map((bands) => bands[index][at]))));
  return frames.map((bands) => bands.map((band, index) => band.map((value, at) => value - still[index][at])));
}

function travelAlong(all: Bands[], axis: 'across' | 'down'): (Travel & { match: number }) | undefined {
  const frames = withoutStillParts(all.map((bands) => bands[axis]));
  const reach = Math.floor(REACH * frames[0][0].length);
  const pairsApart = (lag: number): Float32Array[][][] =>
    all.flatMap(({ frameNumber }, at) => {
      const later = all.findIndex((other) => other.frameNumber === frameNumber + lag);
      return later < 0 ? [] : [[frames[at], frames[later]]];
    });
  const bestNear = (pairs: Float32Array[][][], centre: number, within: number): [number, number, number[]] => {
    const first = Math.round(centre) - within;
    const matches = Array.from({ length: 2 * within + 1 }, (_, at) =>
      meanOf(pairs.map(([before, after]) => matchOf(before, after, first + at))),
    );
    const top = matches.indexOf(Math.max(...matches.slice(1, -1)), 1);
    const [back, peak, forth] = matches.slice(top - 1, top + 2);
    return [first + top + (forth - back) / (2 * (2 * peak - back - forth)), peak, matches];
  };

  const neighbours = pairsApart(1).slice(0, SEARCHED_PAIRS);
  if (neighbours.length === 0) return undefined;
  const [rough, match, matches] = bestNear(neighbours, 0, reach);
  if (match < LEAST_MATCH) return undefined;
  // Frames further apart give the same doubt over a longer way.
  let cellsPerFrame = rough;
  for (let lag = 1; lag < 0.7 * all.length && Math.abs(lag * rough) < reach; lag *= 2) {
    const pairs = pairsApart(lag);
    const [shift, sureness] = pairs.length > 0 ? bestNear(pairs, lag * cellsPerFrame, 3) : [0, 0];
    if (sureness >= LEAST_MATCH) cellsPerFrame = shift / lag;
  }
  const [forwards, backwards] = axis === 'across' ? (['right', 'left'] as const) : (['down', 'up'] as const);
  return {
    match,
    pxPerFrame: Math.abs(cellsPerFrame) * TRAVEL_CELL_PX,
    direction: cellsPerFrame > 0 ? forwards : backwards,
    matches: matches.map((value, at) => [(at - reach) * TRAVEL_CELL_PX, value]),
  };
}

/** How the empty belt moves through these frames. Nothing if it stands still, or outruns the camera. */
export function travelOf(all: Bands[]): Travel | undefined {
  const [across, down] = [travelAlong(all, 'across'), travelAlong(all, 'down')];
  return (across?.match ?? 0) > (down?.match ?? 0) ? across : down;
}
