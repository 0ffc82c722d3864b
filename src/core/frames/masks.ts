import type { Grid } from './gaussian.ts';

/** Depths are chamfer distances, with this many units for a step across and one more and a half for a diagonal. */
export const DEPTH_PER_CELL = 5;
const DEPTH_PER_DIAGONAL = 7;

/** Sets every clear cell that cannot be reached from the grid's edge. */
export function fillHoles(mask: Uint8Array, { columns, rows }: Grid): Uint8Array {
  const filled = new Uint8Array(mask.length).fill(1);
  const waiting = new Int32Array(mask.length);
  let count = 0;
  const reach = (cell: number): void => {
    if (mask[cell] === 0 && filled[cell] === 1) {
      filled[cell] = 0;
      waiting[count++] = cell;
    }
  };
  for (let column = 0; column < columns; column++) {
    reach(column);
    reach(mask.length - 1 - column);
  }
  for (let row = 0; row < rows; row++) {
    reach(row * columns);
    reach((row + 1) * columns - 1);
  }
  while (count > 0) {
    // Stepping off one side lands on the other, which has been reached already.
    const cell = waiting[--count];
    if (cell >= columns) reach(cell - columns);
    if (cell + columns < mask.length) reach(cell + columns);
    if (cell > 0) reach(cell - 1);
    if (cell + 1 < mask.length) reach(cell + 1);
  }
  return filled;
}

/** Each set cell's distance from the nearest clear one. Set cells on the grid's edge are given `edgeDepth`. */
export function depthsOf(mask: Uint8Array, { columns, rows }: Grid, edgeDepth = DEPTH_PER_CELL): Uint16Array {
  const depths = new Uint16Array(mask.length);
  for (let cell = 0; cell < mask.length; cell++) depths[cell] = mask[cell] * edgeDepth;
  for (const step of [1, -1]) {
    for (let line = 1; line < rows - 1; line++) {
      let cell = step > 0 ? line * columns + 1 : (rows - line) * columns - 2;
      for (let count = 2; count < columns; count++, cell += step) {
        if (mask[cell] === 0) continue;
        const passed = cell - step * columns;
        const straight = Math.min(depths[cell - step], depths[passed]) + DEPTH_PER_CELL;
        const nearest = Math.min(straight, Math.min(depths[passed - 1], depths[passed + 1]) + DEPTH_PER_DIAGONAL);
        depths[cell] = step > 0 ? nearest : Math.min(depths[cell], nearest);
      }
    }
  }
  return depths;
}

/** A 1-2-1 blur in both directions. */
export function blurred(values: Float32Array, { columns, rows }: Grid): Float32Array {
  const across = new Float32Array(values.length);
  const result = new Float32Array(values.length);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      across[cell] =
        values[column > 0 ? cell - 1 : cell] + 2 * values[cell] + values[column < columns - 1 ? cell + 1 : cell];
    }
  }
  for (let cell = 0; cell < values.length; cell++) {
    const below = cell + columns < values.length ? cell + columns : cell;
    result[cell] = (across[cell >= columns ? cell - columns : cell] + 2 * across[cell] + across[below]) / 16;
  }
  return result;
}

/** Each cell's distance from the nearest one deeper than `leastDepth`. */
export function distancesFromDeeper(depths: Uint16Array, leastDepth: number, grid: Grid): Uint16Array {
  const farAway = 100 * DEPTH_PER_CELL;
  return depthsOf(
    maskAbove(depths, leastDepth).map((isDeeper) => 1 - isDeeper),
    grid,
    farAway,
  );
}

export function maskAbove(values: ArrayLike<number>, limit: number): Uint8Array {
  const mask = new Uint8Array(values.length);
  for (let cell = 0; cell < values.length; cell++) mask[cell] = values[cell] > limit ? 1 : 0;
  return mask;
}
