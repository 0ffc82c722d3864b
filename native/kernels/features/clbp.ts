import { sumOfIntegers } from '../common/lanes';
import { addPairs, insideRow } from './lanes';
import { rowBytes, rowStart } from './planes';

function gap(neighbour: usize, centre: v128): v128 {
  return i16x8.abs(i16x8.sub(v128.load(neighbour), centre));
}

/** The sum of the differences between each pixel and its eight neighbours, regardless of sign. */
export function neighbourGaps(plane: usize, side: i32): i32 {
  const step = rowBytes(side);
  let sums = i32x4.splat(0);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x += 8) {
      const at = plane + rowStart(side, y) + 2 * x;
      const centre = v128.load(at);
      const gaps = i16x8.add(
        i16x8.add(gapsOfThree(at - step, centre), gapsOfThree(at + step, centre)),
        i16x8.add(gap(at - 2, centre), gap(at + 2, centre)),
      );
      sums = addPairs(sums, v128.and(insideRow(side, x), gaps));
    }
  }
  return sumOfIntegers(sums);
}

function gapsOfThree(at: usize, centre: v128): v128 {
  return i16x8.add(i16x8.add(gap(at - 2, centre), gap(at, centre)), gap(at + 2, centre));
}

/** Shifts in one neighbour's bits: the low eight bytes hold sign codes, the high eight magnitude codes. */
function withNeighbour(codes: v128, neighbour: usize, centre: v128, belowLeast: v128): v128 {
  const rise = i16x8.sub(v128.load(neighbour), centre);
  const bits = i8x16.narrow_i16x8_s(i16x8.gt_s(rise, i16x8.splat(-1)), i16x8.gt_s(i16x8.abs(rise), belowLeast));
  return i8x16.sub(i8x16.add(codes, codes), bits);
}

/** Two codes a pixel, going round it: which neighbours are at least as bright, and which differ by `leastGap`. */
export function completedLbpCodes(plane: usize, side: i32, leastGap: i32, signs: usize, magnitudes: usize): void {
  const step = rowBytes(side);
  const belowLeast = i16x8.splat(<i16>(leastGap - 1));
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x += 8) {
      const at = plane + rowStart(side, y) + 2 * x;
      const centre = v128.load(at);
      let codes = withNeighbour(i8x16.splat(0), at - step - 2, centre, belowLeast);
      codes = withNeighbour(codes, at - step, centre, belowLeast);
      codes = withNeighbour(codes, at - step + 2, centre, belowLeast);
      codes = withNeighbour(codes, at + 2, centre, belowLeast);
      codes = withNeighbour(codes, at + step + 2, centre, belowLeast);
      codes = withNeighbour(codes, at + step, centre, belowLeast);
      codes = withNeighbour(codes, at + step - 2, centre, belowLeast);
      codes = withNeighbour(codes, at - 2, centre, belowLeast);
      v128.store64_lane(signs + y * side + x, codes, 0);
      v128.store64_lane(magnitudes + y * side + x, codes, 1);
    }
  }
}
