import { sumOfIntegers } from '../common/lanes';
import { addPairs } from '../features/lanes';

/** Writes each pixel's red + green + blue to `levels`, and the totals of the three channels to `totals`. */
export function sumChannels(rgb: usize, pixelCount: i32, levels: usize, totals: usize): void {
  const redOrder = i8x16(0, -1, -1, -1, 3, -1, -1, -1, 6, -1, -1, -1, 9, -1, -1, -1);
  let reds = i32x4.splat(0);
  let greens = reds;
  let blues = reds;
  for (let pixel = 0; pixel < pixelCount; pixel += 4) {
    const red = i8x16.swizzle(v128.load(rgb + 3 * pixel), redOrder);
    const green = i8x16.swizzle(v128.load(rgb + 3 * pixel, 1), redOrder);
    const blue = i8x16.swizzle(v128.load(rgb + 3 * pixel, 2), redOrder);
    const level = i32x4.add(i32x4.add(red, green), blue);
    v128.store64_lane(levels + 2 * pixel, i16x8.narrow_i32x4_u(level, level), 0);
    reds = i32x4.add(reds, red);
    greens = i32x4.add(greens, green);
    blues = i32x4.add(blues, blue);
  }
  store<i32>(totals, sumOfIntegers(reds));
  store<i32>(totals, sumOfIntegers(greens), 4);
  store<i32>(totals, sumOfIntegers(blues), 8);
}

/** The mean of |before + after - 2 x level|, where the two lie `across` and `down` to either side of each pixel. */
export function meanBend(levels: usize, side: i32, across: i32, down: i32): f64 {
  const width = (side - 2 * abs(across)) & ~7;
  const step = 2 * (down * side + across);
  let sums = i32x4.splat(0);
  for (let y = down; y < side - down; y++) {
    const row = levels + 2 * (y * side + abs(across));
    for (let at = row; at < row + 2 * width; at += 16) {
      const bends = i16x8.sub(i16x8.add(v128.load(at - step), v128.load(at + step)), i16x8.shl(v128.load(at), 1));
      sums = addPairs(sums, i16x8.abs(bends));
    }
  }
  return f64(sumOfIntegers(sums)) / f64(width * (side - 2 * down));
}
