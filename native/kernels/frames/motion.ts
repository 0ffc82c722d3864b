import { CELL_BYTES } from './cells';

const LIMIT: f32 = 0.12;
const LUMP_GAIN: f32 = 1600;
const BELT_GAIN: f32 = 300;

/**
 * The local ups and downs of brightness, as i16, which do not depend on the light.
 * Lumps count for more than belt, since it is they that must be followed.
 */
export function drawPattern(cells: usize, smoothed: usize, mask: usize, pattern: usize, columns: i32, rows: i32): void {
  const rowBytes = columns * CELL_BYTES;
  memory.fill(pattern, 0, columns * rows * 2);
  for (let row = 2; row < rows - 2; row++) {
    for (let index = row * columns + 2; index < (row + 1) * columns - 2; index++) {
      const at = cells + index * CELL_BYTES;
      const around =
        load<f32>(at - CELL_BYTES) + load<f32>(at + CELL_BYTES) + load<f32>(at - rowBytes) + load<f32>(at + rowBytes);
      const detail = (load<f32>(at) * 2 + around) / 6 - load<f32>(smoothed + index * CELL_BYTES);
      const limited = detail > LIMIT ? LIMIT : detail < -LIMIT ? -LIMIT : detail;
      store<i16>(pattern + index * 2, i32(limited * (load<u8>(mask + index) ? LUMP_GAIN : BELT_GAIN)));
    }
  }
}

function total(lanes: v128): f64 {
  const pairs = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return f64(i32x4.extract_lane(pairs, 0)) + f64(i32x4.extract_lane(pairs, 1));
}

/** Normalised correlation of two patterns where they overlap, if things moved by (dx, dy) cells between them. */
export function correlate(before: usize, after: usize, columns: i32, rows: i32, dx: i32, dy: i32): f64 {
  const overlapBytes = (columns - abs(dx)) * 2;
  let both = i32x4.splat(0);
  let first = both;
  let second = both;
  // Neighbouring rows say nearly the same, so every other one is enough.
  for (let row = max(0, -dy); row < min(rows, rows - dy); row += 2) {
    const from = before + (row * columns + max(0, -dx)) * 2;
    const to = after + ((row + dy) * columns + max(0, dx)) * 2;
    for (let at = 0; at + 16 <= overlapBytes; at += 16) {
      const a = v128.load(from + at);
      const b = v128.load(to + at);
      both = i32x4.add(both, i32x4.dot_i16x8_s(a, b));
      first = i32x4.add(first, i32x4.dot_i16x8_s(a, a));
      second = i32x4.add(second, i32x4.dot_i16x8_s(b, b));
    }
  }
  return total(both) / Math.sqrt(total(first) * total(second) + 1);
}
