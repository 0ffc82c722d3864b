import { sumOfIntegers } from '../common/lanes';
import { addPairs, insideRow } from './lanes';
import { MAX_SIDE, repeatEdges, rowBytes, rowStart } from './planes';

const RANGES: usize = memory.data(MAX_SIDE * 2, 16);

function leastOfThree(at: usize): v128 {
  return i16x8.min_s(i16x8.min_s(v128.load(at - 2), v128.load(at)), v128.load(at + 2));
}

function mostOfThree(at: usize): v128 {
  return i16x8.max_s(i16x8.max_s(v128.load(at - 2), v128.load(at)), v128.load(at + 2));
}

function sumOfThree(at: usize): v128 {
  return i16x8.add(i16x8.add(v128.load(at - 2), v128.load(at)), v128.load(at + 2));
}

function leastOfNine(at: usize, step: usize): v128 {
  return i16x8.min_s(i16x8.min_s(leastOfThree(at - step), leastOfThree(at)), leastOfThree(at + step));
}

function mostOfNine(at: usize, step: usize): v128 {
  return i16x8.max_s(i16x8.max_s(mostOfThree(at - step), mostOfThree(at)), mostOfThree(at + step));
}

/** Fills two planes with the least and the greatest level of each 3x3 window. */
export function erodeAndDilate(plane: usize, side: i32, eroded: usize, dilated: usize): void {
  const step = rowBytes(side);
  for (let at = rowStart(side, 0); at < rowStart(side, side); at += 16) {
    const least = leastOfNine(plane + at, step);
    v128.store(dilated + at, mostOfNine(plane + at, step));
    v128.store(eroded + at, least);
  }
  repeatEdges(eroded, side);
  repeatEdges(dilated, side);
}

/**
 * Five sums over the plane, as i32: of `logs` at each window's range, of that range, of the size of the
 * Laplacian, of the white top-hat and of the black top-hat.
 */
export function surfaceSums(plane: usize, side: i32, eroded: usize, dilated: usize, logs: usize, sums: usize): void {
  const step = rowBytes(side);
  let logRanges = 0;
  let ranges = i32x4.splat(0);
  let laplacians = ranges;
  let glints = ranges;
  let pits = ranges;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x += 8) {
      const offset = rowStart(side, y) + 2 * x;
      const at = plane + offset;
      const inside = insideRow(side, x);
      const centre = v128.load(at);
      const range = i16x8.sub(v128.load(dilated + offset), v128.load(eroded + offset));
      const window = i16x8.add(i16x8.add(sumOfThree(at - step), sumOfThree(at)), sumOfThree(at + step));
      const laplacian = i16x8.abs(i16x8.sub(i16x8.mul(centre, i16x8.splat(9)), window));
      v128.store(RANGES + 2 * x, range);
      ranges = addPairs(ranges, v128.and(inside, range));
      laplacians = addPairs(laplacians, v128.and(inside, laplacian));
      glints = addPairs(glints, v128.and(inside, i16x8.sub(centre, mostOfNine(eroded + offset, step))));
      pits = addPairs(pits, v128.and(inside, i16x8.sub(leastOfNine(dilated + offset, step), centre)));
    }
    for (let x = 0; x < side; x++) logRanges += load<i16>(logs + 2 * <usize>load<u16>(RANGES + 2 * x));
  }
  store<i32>(sums, logRanges);
  store<i32>(sums, sumOfIntegers(ranges), 4);
  store<i32>(sums, sumOfIntegers(laplacians), 8);
  store<i32>(sums, sumOfIntegers(glints), 12);
  store<i32>(sums, sumOfIntegers(pits), 16);
}
