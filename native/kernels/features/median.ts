import { medianOfFiveByFive } from './median-five';

const MAX_WINDOW_PIXELS = 49;
const WINDOW: usize = memory.data(MAX_WINDOW_PIXELS * 32, 16);

/**
 * Finds each median a bit at a time, from the top: a bit stays if more than half the window is at least that large.
 * One loop so serves every size. It takes 32 pixels at once, as two independent chains.
 */
function medianByBits(padded: usize, filtered: usize, side: i32, size: i32): void {
  const paddedSide = side + size - 1;
  const windowEnd = WINDOW + size * size * 32;
  const minusHalf = i8x16.splat(<i8>-((size * size) / 2 + 1));
  // Only signed bytes compare in one instruction, so values are shifted by 128.
  const shift = i8x16.splat(-128);

  for (let y = 0; y < side; y++) {
    for (let next = 0; next < side; next += 32) {
      const x = min(next, side - 32);
      let slot = WINDOW;
      for (let row = 0; row < size; row++) {
        const start = padded + (y + row) * paddedSide + x;
        for (let column = 0; column < size; column++, slot += 32) {
          v128.store(slot, v128.xor(v128.load(start + column), shift));
          v128.store(slot, v128.xor(v128.load(start + column, 16), shift), 16);
        }
      }
      let left = shift;
      let right = shift;
      for (let bit = 128; bit > 0; bit >>= 1) {
        const step = i8x16.splat(<i8>bit);
        const leftTrial = i8x16.add(left, step);
        const rightTrial = i8x16.add(right, step);
        // Comparisons give -1, so these count down. An odd square is one more than a multiple of four.
        let leftBelow = i8x16.gt_s(leftTrial, v128.load(WINDOW));
        let rightBelow = i8x16.gt_s(rightTrial, v128.load(WINDOW, 16));
        for (slot = WINDOW + 32; slot < windowEnd; slot += 128) {
          leftBelow = i8x16.add(leftBelow, belowInFour(leftTrial, slot));
          rightBelow = i8x16.add(rightBelow, belowInFour(rightTrial, slot + 16));
        }
        left = i8x16.add(left, v128.and(step, i8x16.gt_s(leftBelow, minusHalf)));
        right = i8x16.add(right, v128.and(step, i8x16.gt_s(rightBelow, minusHalf)));
      }
      v128.store(filtered + y * side + x, v128.xor(left, shift));
      v128.store(filtered + y * side + x, v128.xor(right, shift), 16);
    }
  }
}

function belowInFour(trial: v128, slot: usize): v128 {
  return i8x16.add(
    i8x16.add(i8x16.gt_s(trial, v128.load(slot)), i8x16.gt_s(trial, v128.load(slot, 32))),
    i8x16.add(i8x16.gt_s(trial, v128.load(slot, 64)), i8x16.gt_s(trial, v128.load(slot, 96))),
  );
}

export function medianFilter(padded: usize, filtered: usize, side: i32, size: i32): void {
  if (size == 5) medianOfFiveByFive(padded, filtered, side);
  else medianByBits(padded, filtered, side, size);
}
