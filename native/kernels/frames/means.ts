import { BAYER, frame, layout, MONO, redX, redY, RGB, width } from './frame';

function channelOf(phase: i32, rowParity: i32): i32 {
  if (layout == RGB) return phase;
  if (layout == MONO || (phase == redX) != (rowParity == redY)) return 1;
  return phase == redX ? 0 : 2;
}

/**
 * Adds each square cell's mean red, green and blue to three planes of floats; in monochrome, to green alone.
 * `cellPx` is even and at most 512, and `scratch` holds 16 bits for each byte of a row.
 */
export function addCellMeans(planes: usize, scratch: usize, columns: i32, rows: i32, cellPx: i32): void {
  const bytesPerPx = layout == RGB ? 3 : 1;
  const period = layout == RGB ? 3 : 2;
  const rowBytes = width * bytesPerPx;
  const cellBytes = cellPx * bytesPerPx;
  for (let half = 0; half < 2 * rows; half++) {
    const row = half >> 1;
    memory.fill(scratch, 0, 2 * rowBytes);
    for (let y = row * cellPx + (half & 1); y < (row + 1) * cellPx; y += 2) {
      const line = frame + y * rowBytes;
      for (let x = 0; x < rowBytes; x += 8) {
        v128.store(scratch + 2 * x, i16x8.add(v128.load(scratch + 2 * x), v128.load8x8_u(line + x)));
      }
    }
    for (let phase = 0; phase < period; phase++) {
      const channel = channelOf(phase, half & 1);
      const weight = f32(layout == BAYER ? (channel == 1 ? 2 : 4) : 1) / f32(cellPx * cellPx);
      for (let column = 0; column < columns; column++) {
        let sum = 0;
        for (let x = column * cellBytes + phase; x < (column + 1) * cellBytes; x += period) {
          sum += load<u16>(scratch + 2 * x);
        }
        const at = planes + 4 * ((channel * rows + row) * columns + column);
        store<f32>(at, load<f32>(at) + weight * f32(sum));
      }
    }
  }
}
