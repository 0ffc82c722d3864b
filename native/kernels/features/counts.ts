import { sumOfIntegers } from '../common/lanes';

const PARTIAL_COUNTS: usize = memory.data(256 * 16, 16);

function count(lane: usize, value: u8): void {
  const at = 16 * <usize>value;
  store<u32>(at + lane, load<u32>(at + lane) + 1);
}

/** Adds each byte to the count (f64) that `bins` gives for its value. */
export function countBytes(bytes: usize, length: i32, bins: usize, counts: usize): void {
  // Four counts for each value: a run of one value would otherwise queue on one count.
  memory.fill(PARTIAL_COUNTS, 0, 256 * 16);
  let at = bytes;
  for (; at + 4 <= bytes + length; at += 4) {
    count(PARTIAL_COUNTS, load<u8>(at));
    count(PARTIAL_COUNTS + 4, load<u8>(at, 1));
    count(PARTIAL_COUNTS + 8, load<u8>(at, 2));
    count(PARTIAL_COUNTS + 12, load<u8>(at, 3));
  }
  for (; at < bytes + length; at++) count(PARTIAL_COUNTS, load<u8>(at));
  for (let value = 0; value < 256; value++) {
    const bin = counts + 8 * <usize>load<u8>(bins + value);
    store<f64>(bin, load<f64>(bin) + sumOfIntegers(v128.load(PARTIAL_COUNTS + 16 * value)));
  }
}
