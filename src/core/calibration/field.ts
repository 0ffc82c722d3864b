import { clamp } from '#shared/arithmetic.ts';
import type { PackedField } from '#shared/calibration/profile.ts';

/** One value for each square cell of a frame, row by row. A part cell at the right or bottom edge is left out. */
export interface Field {
  columns: number;
  rows: number;
  cellPx: number;
  values: Float32Array;
}

export function mapField(field: Field, change: (value: number, column: number, row: number) => number): Field {
  const { columns } = field;
  return { ...field, values: field.values.map((value, at) => change(value, at % columns, Math.floor(at / columns))) };
}

/** Beyond the edge, the edge's own value. */
export function cellAt({ columns, rows, values }: Field, column: number, row: number): number {
  return values[clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)];
}

/** Interpolated between the cells' centres. */
export function valueAt(field: Field, xPx: number, yPx: number): number {
  const x = xPx / field.cellPx - 0.5;
  const y = yPx / field.cellPx - 0.5;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const upper = cellAt(field, column, row) * (column + 1 - x) + cellAt(field, column + 1, row) * (x - column);
  const lower = cellAt(field, column, row + 1) * (column + 1 - x) + cellAt(field, column + 1, row + 1) * (x - column);
  return upper + (lower - upper) * (y - row);
}

/** Each cell becomes the mean of those within `reach` cells of it, each way. */
export function smoothed(field: Field, reach: number): Field {
  const along = (from: Field, right: number, down: number): Field =>
    mapField(from, (_, column, row) => {
      let sum = 0;
      for (let step = -reach; step <= reach; step++) sum += cellAt(from, column + step * right, row + step * down);
      return sum / (2 * reach + 1);
    });
  return along(along(field, 1, 0), 0, 1);
}

/** The same area in about `columns` cells across. */
export function coarsened(field: Field, columns: number): Field {
  const step = Math.min(Math.ceil(field.columns / columns), field.rows);
  const grid = { columns: Math.floor(field.columns / step), rows: Math.floor(field.rows / step) };
  const coarse = { ...grid, cellPx: step * field.cellPx, values: new Float32Array(grid.columns * grid.rows) };
  const soft = smoothed(field, step >> 1);
  return mapField(coarse, (_, column, row) =>
    valueAt(soft, (column + 0.5) * coarse.cellPx, (row + 0.5) * coarse.cellPx),
  );
}

/** The cells that can be reached from `start` through neighbours for which `belongs` holds. */
export function patchFrom({ columns, values }: Field, start: number, belongs: (value: number) => boolean): Set<number> {
  const patch = new Set([start]);
  for (const at of patch) {
    const beside = [at % columns > 0 ? at - 1 : -1, (at + 1) % columns > 0 ? at + 1 : -1, at - columns, at + columns];
    for (const next of beside) if (next >= 0 && next < values.length && belongs(values[next])) patch.add(next);
  }
  return patch;
}

/** The units of a packed field. */
export const STEPS_PER_ONE = { dark: 256, flat: 4096 } as const;

export function packField({ values, ...grid }: Field, stepsPerOne: number): PackedField {
  const words = Array.from(values, (value) => clamp(Math.round(value * stepsPerOne), 0, 0xffff));
  return { ...grid, values: btoa(words.map((word) => String.fromCharCode(word & 255, word >> 8)).join('')) };
}

export function unpackField({ values, ...grid }: PackedField, stepsPerOne: number): Field {
  const bytes = atob(values);
  const wordAt = (at: number): number => bytes.charCodeAt(2 * at) + 256 * bytes.charCodeAt(2 * at + 1);
  return { ...grid, values: new Float32Array(grid.columns * grid.rows).map((_, at) => wordAt(at) / stepsPerOne) };
}
