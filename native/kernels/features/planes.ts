// A plane is a square of 16-bit levels inside a border one pixel wide that repeats its edge.

export const MAX_SIDE = 256;
const ROW: usize = memory.data(MAX_SIDE * 2, 16);

export function rowBytes(side: i32): usize {
  return 2 * (side + 2);
}

/** The first pixel of row `y`, inside the border. */
export function rowStart(side: i32, y: i32): usize {
  return (y + 1) * rowBytes(side) + 2;
}

export function repeatEdges(plane: usize, side: i32): void {
  for (let y = 0; y < side; y++) {
    const row = plane + rowStart(side, y);
    store<i16>(row - 2, load<i16>(row));
    store<i16>(row + 2 * side, load<i16>(row + 2 * side - 2));
  }
  const step = rowBytes(side);
  memory.copy(plane, plane + step, step);
  memory.copy(plane + (side + 1) * step, plane + side * step, step);
}

/** Makes a plane of every `step`th byte, each looked up in `levels`. */
export function lookUpPlane(bytes: usize, step: usize, side: i32, levels: usize, plane: usize): void {
  for (let y = 0; y < side; y++) {
    const row = plane + rowStart(side, y);
    for (let to = row; to < row + 2 * side; to += 2, bytes += step) {
      store<i16>(to, load<i16>(levels + 2 * <usize>load<u8>(bytes)));
    }
  }
  repeatEdges(plane, side);
}

/** Blurs by 1 3 3 1 both ways and keeps every other pixel. An even kernel treats opposite edges alike. */
export function halvePlane(plane: usize, side: i32, half: usize): void {
  const step = rowBytes(side);
  const rising = i16x8(1, 3, 1, 3, 1, 3, 1, 3);
  const falling = i16x8(3, 1, 3, 1, 3, 1, 3, 1);
  for (let y = 0; y < side / 2; y++) {
    for (let offset: usize = 0; offset < step; offset += 16) {
      const at = plane + 2 * y * step + offset;
      const inner = i16x8.add(v128.load(at + step), v128.load(at + 2 * step));
      const outer = i16x8.add(v128.load(at), v128.load(at + 3 * step));
      v128.store(ROW + offset, i16x8.add(outer, i16x8.mul(inner, i16x8.splat(3))));
    }
    for (let x = 0; x < side / 2; x += 4) {
      const at = ROW + 4 * x;
      const sum = i32x4.add(i32x4.dot_i16x8_s(v128.load(at), rising), i32x4.dot_i16x8_s(v128.load(at, 4), falling));
      const levels = i32x4.shr_s(i32x4.add(sum, i32x4.splat(32)), 6);
      v128.store64_lane(half + rowStart(side / 2, y) + 2 * x, i16x8.narrow_i32x4_s(levels, levels), 0);
    }
  }
  repeatEdges(half, side / 2);
}
