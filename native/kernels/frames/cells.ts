import { BAYER, frame, height, layout, redX, redY, RGB, width } from './frame';

/** Twelve f32 measures for each 16x16 cell, in the order that src/core/frames/cells.ts describes. */
export const CELL_BYTES = 48;
const LOG_CELL_PIXELS: f32 = 5.545177;

/** The sums of four i16 vectors' lanes, as one f32 vector. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = addNeighbours(i32x4.extadd_pairwise_i16x8_u(a), i32x4.extadd_pairwise_i16x8_u(b));
  const cd = addNeighbours(i32x4.extadd_pairwise_i16x8_u(c), i32x4.extadd_pairwise_i16x8_u(d));
  return f32x4.convert_i32x4_s(addNeighbours(ab, cd));
}

function addNeighbours(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

/** Natural logarithm, within 0.001. */
function logarithm(value: v128): v128 {
  const exponent = f32x4.convert_i32x4_s(i32x4.sub(i32x4.shr_u(value, 23), i32x4.splat(127)));
  const fraction = f32x4.sub(v128.or(v128.and(value, i32x4.splat(0x7fffff)), f32x4.splat(1)), f32x4.splat(1));
  let series = f32x4.add(f32x4.mul(fraction, f32x4.splat(0.1085)), f32x4.splat(-0.4018));
  series = f32x4.add(f32x4.mul(fraction, series), f32x4.splat(0.98645));
  return f32x4.add(f32x4.mul(exponent, f32x4.splat(0.693147)), f32x4.mul(fraction, series));
}

/** Sixteen RGB pixels as one row of an RGGB mosaic: red and green for an even row, green and blue for an odd one. */
function mosaicRow(address: usize): v128 {
  const head = i8x16.swizzle(v128.load(address), i8x16(0, 4, 6, 10, 12, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1));
  const mid = i8x16.swizzle(v128.load(address, 16), i8x16(-1, -1, -1, -1, -1, 0, 2, 6, 8, 12, 14, -1, -1, -1, -1, -1));
  const tail = i8x16.swizzle(
    v128.load(address, 32),
    i8x16(-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 4, 8, 10, 14),
  );
  return v128.or(v128.or(head, mid), tail);
}

/** Sums 2x2 pixels into `plane`, and leaves each cell's colour sums and pixel-scale grain in its first four slots. */
function sumQuads(cells: usize, plane: usize, columns: i32, rows: i32): void {
  const lowBytes = i16x8.splat(255);
  const isRgb = layout == RGB;
  const redOnLeft = layout != BAYER || redX == 0;
  // Reading the red row first leaves only two cases, red on the left or on the right.
  const redRow = layout == BAYER ? redY : 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      let all = i16x8.splat(0);
      let reds = all;
      let blues = all;
      let grain = all;
      for (let line = row * 8; line < row * 8 + 8; line++) {
        const redAt = (2 * line + redRow) * width + column * 16;
        const blueAt = (2 * line + 1 - redRow) * width + column * 16;
        const withRed = isRgb ? inline.always(mosaicRow(frame + 3 * redAt)) : v128.load(frame + redAt);
        const withBlue = isRgb ? inline.always(mosaicRow(frame + 3 * blueAt + 1)) : v128.load(frame + blueAt);
        const red = redOnLeft ? v128.and(withRed, lowBytes) : i16x8.shr_u(withRed, 8);
        const blue = redOnLeft ? i16x8.shr_u(withBlue, 8) : v128.and(withBlue, lowBytes);
        const redPair = i16x8.extadd_pairwise_i8x16_u(withRed);
        const bluePair = i16x8.extadd_pairwise_i8x16_u(withBlue);
        const quad = i16x8.add(redPair, bluePair);
        v128.store(plane + (line * columns + column) * 16, quad);
        all = i16x8.add(all, quad);
        reds = i16x8.add(reds, red);
        blues = i16x8.add(blues, blue);
        grain = i16x8.add(grain, i16x8.abs(i16x8.sub(i16x8.sub(redPair, red), i16x8.sub(bluePair, blue))));
      }
      v128.store(cells + (row * columns + column) * CELL_BYTES, inline.always(totals(all, reds, blues, grain)));
    }
  }
}

function halve(source: usize, target: usize, targetColumns: i32, targetRows: i32): void {
  for (let row = 0; row < targetRows; row++) {
    for (let column = 0; column < targetColumns; column += 4) {
      const from = source + row * targetColumns * 8 + column * 4;
      const sums = i32x4.extadd_pairwise_i16x8_u(i16x8.add(v128.load(from), v128.load(from + targetColumns * 4)));
      v128.store(target + (row * targetColumns + column) * 2, i16x8.narrow_i32x4_u(sums, sums));
    }
  }
}

/** Summed curvature across, down and diagonally over one cell, which is `side` values square in this plane. */
function curvature(plane: usize, side: i32, column: i32, row: i32, columns: i32, rows: i32): v128 {
  const stride = columns * side * 2;
  // Cells on the frame's edge look one value further in, so that every value has its neighbours.
  const left = min(max(column * side, 1), (columns - 1) * side - 1);
  const top = min(max(row * side, 1), (rows - 1) * side - 1);
  let at = plane + top * stride + left * 2;
  let above = v128.load(at - stride);
  let aboveRight = v128.load(at - stride + 2);
  let centre = v128.load(at);
  let across = i16x8.splat(0);
  let down = across;
  let diagonal = across;
  for (let line = 0; line < side; line++, at += stride) {
    const below = v128.load(at + stride);
    const right = v128.load(at, 2);
    const twice = i16x8.add(centre, centre);
    across = i16x8.add(across, i16x8.abs(i16x8.sub(i16x8.add(v128.load(at - 2), right), twice)));
    down = i16x8.add(down, i16x8.abs(i16x8.sub(i16x8.add(above, below), twice)));
    diagonal = i16x8.add(diagonal, i16x8.abs(i16x8.sub(i16x8.add(above, right), i16x8.add(aboveRight, centre))));
    above = centre;
    aboveRight = right;
    centre = below;
  }
  const inCell = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(i16(side)));
  return inline.always(
    totals(v128.and(across, inCell), v128.and(down, inCell), v128.and(diagonal, inCell), i16x8.splat(0)),
  );
}

/** Log brightness of each cell, then the logs of its colour and texture relative to that brightness. */
export function measureCells(cells: usize, scratch: usize): void {
  const columns = width >> 4;
  const rows = height >> 4;
  const by4 = scratch + columns * rows * 128;
  const by8 = by4 + columns * rows * 32 + 16;
  sumQuads(cells, scratch, columns, rows);
  halve(scratch, by4, columns * 4, rows * 4);
  halve(by4, by8, columns * 2, rows * 2);
  // A little is added to every sum, so that the logs stay calm where there is next to no signal.
  const floor = f32x4.splat(24);
  const coarseFloor = f32x4.splat(64);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cells += CELL_BYTES) {
      const fine = inline.always(curvature(scratch, 8, column, row, columns, rows));
      const medium = inline.always(curvature(by4, 4, column, row, columns, rows));
      const coarse = f32x4.add(inline.always(curvature(by8, 2, column, row, columns, rows)), coarseFloor);
      const first = inline.always(logarithm(f32x4.add(v128.load(cells), floor)));
      const second = inline.always(logarithm(f32x4.add(v128.shuffle<f32>(fine, coarse, 0, 1, 2, 4), floor)));
      const third = inline.always(logarithm(f32x4.add(v128.shuffle<f32>(medium, coarse, 0, 1, 2, 5), floor)));
      const brightness = v128.shuffle<f32>(first, first, 0, 0, 0, 0);
      v128.store(cells, f32x4.sub(first, f32x4.replace_lane(brightness, 0, LOG_CELL_PIXELS)));
      v128.store(cells, f32x4.sub(second, brightness), 16);
      v128.store(cells, f32x4.sub(third, brightness), 32);
    }
  }
}
