import { MAX_SIDE } from './planes';

const OFFSETS: usize = memory.data(MAX_SIDE * 2, 16);

/** Adds to `counts` (u32, 32 x 32) the top five bits of each pixel and of the one `right` and `down` from it. */
export function countPairs(grey: usize, side: i32, right: i32, down: i32, counts: usize): void {
  const width = side - abs(right);
  for (let y = 0; y < side - down; y++) {
    const row = grey + y * side + max(0, -right);
    for (let x = 0; x < width; x += 8) {
      const first = i16x8.shr_u(v128.load8x8_u(row + x), 3);
      const second = i16x8.shr_u(v128.load8x8_u(row + x + down * side + right), 3);
      v128.store(OFFSETS + 2 * x, v128.or(i16x8.shl(first, 7), i16x8.shl(second, 2)));
    }
    for (let x = 0; x < width; x++) {
      const count = counts + load<u16>(OFFSETS + 2 * x);
      store<u32>(count, load<u32>(count) + 1);
    }
  }
}
