import { sumOfIntegers } from '../common/lanes';

const DARKEST: u8 = 2;
const BRIGHTEST: u8 = 253;

/** Copies out the green channel, and returns how many pixels are black or have green at its limit. */
export function takeGreen(rgb: usize, green: usize, pixelCount: i32): i32 {
  let clipped = 0;
  for (let pixel = 0; pixel < pixelCount; pixel += 16) {
    const from = rgb + 3 * pixel;
    const eleven = i8x16.shuffle(
      v128.load(from),
      v128.load(from, 16),
      1,
      4,
      7,
      10,
      13,
      16,
      19,
      22,
      25,
      28,
      31,
      0,
      0,
      0,
      0,
      0,
    );
    const values = i8x16.shuffle(eleven, v128.load(from, 32), 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 18, 21, 24, 27, 30);
    v128.store(green + pixel, values);
    const isClipped = v128.or(i8x16.le_u(values, i8x16.splat(DARKEST)), i8x16.ge_u(values, i8x16.splat(BRIGHTEST)));
    clipped += popcnt(i8x16.bitmask(isClipped));
  }
  return clipped;
}

/** The sum of |before - 2 pixel + after| inside a margin, with the neighbours `step` bytes away. */
export function curvature(grey: usize, side: i32, margin: i32, step: i32): i32 {
  let sums = i32x4.splat(0);
  for (let y = margin; y < side - margin; y++) {
    for (let x = margin; x < side - margin; x += 8) {
      const at = grey + y * side + x;
      const around = i16x8.add(v128.load8x8_u(at - step), v128.load8x8_u(at + step));
      const bend = i16x8.abs(i16x8.sub(around, i16x8.shl(v128.load8x8_u(at), 1)));
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(bend));
    }
  }
  return sumOfIntegers(sums);
}

/** Sums over square cells of up to 16 pixels a side, row by row. */
export function cellSums(grey: usize, side: i32, cellSide: i32, sums: usize): void {
  const inCell = i8x16.lt_u(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(cellSide as i8));
  let to = sums;
  for (let top = 0; top < side; top += cellSide) {
    for (let left = 0; left < side; left += cellSide) {
      let pairs = i16x8.splat(0);
      for (let y = top; y < top + cellSide; y++) {
        pairs = i16x8.add(pairs, i16x8.extadd_pairwise_i8x16_u(v128.and(v128.load(grey + y * side + left), inCell)));
      }
      store<i32>(to, sumOfIntegers(i32x4.extadd_pairwise_i16x8_u(pairs)));
      to += 4;
    }
  }
}
