import { sumOfFloats } from '../common/lanes';
import { CELL_BYTES } from './cells';

/** Running mean of five along one line of cells. The two at each end take the nearest full mean. */
function meanOfFive(source: usize, target: usize, count: i32, stride: i32): void {
  let a = v128.load(source);
  let b = v128.load(source + stride);
  let c = v128.load(source + 2 * stride);
  let d = v128.load(source + 3 * stride);
  for (let index = 2; index < count - 2; index++) {
    const e = v128.load(source + (index + 2) * stride);
    const sum = f32x4.add(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)), e);
    v128.store(target + index * stride, f32x4.mul(sum, f32x4.splat(0.2)));
    a = b;
    b = c;
    c = d;
    d = e;
  }
  for (let end = 0; end < 2; end++) {
    v128.store(target + end * stride, v128.load(target + 2 * stride));
    v128.store(target + (count - 1 - end) * stride, v128.load(target + (count - 3) * stride));
  }
}

/** Averages every measure over 5x5 cells. */
export function smoothCells(cells: usize, target: usize, columns: i32, rows: i32): void {
  const rowBytes = columns * CELL_BYTES;
  for (let at = 0; at < rowBytes; at += 16) meanOfFive(cells + at, target + at, rows, rowBytes);
  for (let row = 0; row < rows; row++) {
    const start = target + row * rowBytes;
    for (let at = start; at < start + CELL_BYTES; at += 16) meanOfFive(at, at, columns, CELL_BYTES);
  }
}

function term(surface: usize, index: i32, factor: v128): v128 {
  return f32x4.mul(v128.load(surface + index * CELL_BYTES), factor);
}

/** The surface's terms are 1, x, y, xx, xy and yy. */
function surfaceAt(surface: usize, x: v128, y: v128): v128 {
  const withX = f32x4.add(f32x4.add(v128.load(surface, CELL_BYTES), term(surface, 3, x)), term(surface, 4, y));
  const withY = f32x4.add(v128.load(surface, 2 * CELL_BYTES), term(surface, 5, y));
  return f32x4.add(v128.load(surface), f32x4.add(f32x4.mul(withX, x), f32x4.mul(withY, y)));
}

/** Four columns of a matrix, from `matrix` on, weighted by the lanes of `weights`. */
function mix(matrix: usize, weights: v128): v128 {
  return f32x4.add(
    f32x4.add(
      term(matrix, 0, v128.shuffle<f32>(weights, weights, 0, 0, 0, 0)),
      term(matrix, 1, v128.shuffle<f32>(weights, weights, 1, 1, 1, 1)),
    ),
    f32x4.add(
      term(matrix, 2, v128.shuffle<f32>(weights, weights, 2, 2, 2, 2)),
      term(matrix, 3, v128.shuffle<f32>(weights, weights, 3, 3, 3, 3)),
    ),
  );
}

/**
 * Squared Mahalanobis distance of each cell in a window from a quadratic surface over the frame.
 * `whitener` is lower triangular, stored column by column. `scores` has the window's size.
 */
export function scoreCells(
  cells: usize,
  scores: usize,
  surface: usize,
  whitener: usize,
  columns: i32,
  rows: i32,
  left: i32,
  top: i32,
  windowColumns: i32,
  windowRows: i32,
): void {
  const middle = whitener + 4 * CELL_BYTES;
  for (let row = top; row < top + windowRows; row++) {
    const y = f32x4.splat(f32(row) / f32(rows) - 0.5);
    for (let column = left; column < left + windowColumns; column++, scores += 4) {
      const x = f32x4.splat(f32(column) / f32(columns) - 0.5);
      const cell = cells + (row * columns + column) * CELL_BYTES;
      const a = f32x4.sub(v128.load(cell), inline.always(surfaceAt(surface, x, y)));
      const b = f32x4.sub(v128.load(cell, 16), inline.always(surfaceAt(surface + 16, x, y)));
      const c = f32x4.sub(v128.load(cell, 32), inline.always(surfaceAt(surface + 32, x, y)));
      const p = inline.always(mix(whitener, a));
      const q = inline.always(f32x4.add(mix(whitener + 16, a), mix(middle + 16, b)));
      const r = inline.always(
        f32x4.add(f32x4.add(mix(whitener + 32, a), mix(middle + 32, b)), mix(middle + 4 * CELL_BYTES + 32, c)),
      );
      store<f32>(scores, sumOfFloats(f32x4.add(f32x4.add(f32x4.mul(p, p), f32x4.mul(q, q)), f32x4.mul(r, r))));
    }
  }
}
