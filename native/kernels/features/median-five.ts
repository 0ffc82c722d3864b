import { MAX_SIDE } from './planes';

/** Five rows: the least of each column of five pixels, the second least, and so on. */
const RANKS: usize = memory.data(5 * MAX_SIDE, 16);
/** A window of 5x5 vectors, sorted along both its rows and its columns. */
const TABLE: usize = memory.data(25 * 16, 16);
const TABLE_ROW = 5 * 16;
const DIAGONAL_STEP = TABLE_ROW - 16;

/** Sorts five vectors, lane by lane, in nine exchanges. */
function sortFive(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  const first = v128.load(from);
  const second = v128.load(from + fromStep);
  const third = v128.load(from + 2 * fromStep);
  const fourth = v128.load(from + 3 * fromStep);
  const fifth = v128.load(from + 4 * fromStep);
  const pairLow = i8x16.min_u(first, second);
  const pairHigh = i8x16.max_u(first, second);
  const lastLow = i8x16.min_u(fourth, fifth);
  const lastHigh = i8x16.max_u(fourth, fifth);
  const belowHigh = i8x16.min_u(third, lastHigh);
  const tripleLow = i8x16.min_u(belowHigh, lastLow);
  const tripleMiddle = i8x16.max_u(belowHigh, lastLow);
  const tripleHigh = i8x16.max_u(third, lastHigh);

  const aboveLeast = i8x16.max_u(pairLow, tripleLow);
  const evenLow = i8x16.min_u(aboveLeast, tripleHigh);
  const evenHigh = i8x16.max_u(aboveLeast, tripleHigh);
  const oddLow = i8x16.min_u(pairHigh, tripleMiddle);
  const oddHigh = i8x16.max_u(pairHigh, tripleMiddle);
  v128.store(to, i8x16.min_u(pairLow, tripleLow));
  v128.store(to + toStep, i8x16.min_u(oddLow, evenLow));
  v128.store(to + 2 * toStep, i8x16.max_u(oddLow, evenLow));
  v128.store(to + 3 * toStep, i8x16.min_u(oddHigh, evenHigh));
  v128.store(to + 4 * toStep, i8x16.max_u(oddHigh, evenHigh));
}

/**
 * The paper's size, by sorting. In a table sorted both ways, the median is the middle of three values: the middle
 * of the rising diagonal, the greatest on the diagonal before it and the least on the one after.
 */
export function medianOfFiveByFive(padded: usize, filtered: usize, side: i32): void {
  const paddedSide = side + 4;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < paddedSide; x += 16) sortFive(padded + y * paddedSide + x, paddedSide, RANKS + x, MAX_SIDE);
    for (let x = 0; x < side; x += 16) {
      for (let rank = 0; rank < 5; rank++) sortFive(RANKS + rank * MAX_SIDE + x, 1, TABLE + rank * TABLE_ROW, 16);
      let before = v128.load(TABLE, 3 * 16);
      let after = v128.load(TABLE, TABLE_ROW + 4 * 16);
      for (let step = DIAGONAL_STEP; step < 4 * DIAGONAL_STEP; step += DIAGONAL_STEP) {
        before = i8x16.max_u(before, v128.load(TABLE + step, 3 * 16));
        after = i8x16.min_u(after, v128.load(TABLE + step, TABLE_ROW + 4 * 16));
      }
      sortFive(TABLE + 4 * 16, DIAGONAL_STEP, TABLE, 16);
      const middle = v128.load(TABLE, 2 * 16);
      const median = i8x16.max_u(i8x16.min_u(before, after), i8x16.min_u(i8x16.max_u(before, after), middle));
      v128.store(filtered + y * side + x, median);
    }
  }
}
