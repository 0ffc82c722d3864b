import { MAX_SIDE } from './planes';

const MAGNITUDES: usize = memory.data(MAX_SIDE * 4, 16);
const BIN_OFFSETS: usize = memory.data(MAX_SIDE * 4, 16);

/** The gradient's magnitude and bin for one row. As in scikit-image, differences across the border are zero. */
function binRow(row: usize, rowStep: usize, side: i32, cotangents: usize, bins: i32): void {
  const last = row + 4 * (side - 1);
  const signBit = f32x4.splat(-0.0);
  for (let x = 0; x < side; x += 4) {
    const at = row + 4 * x;
    let across = f32x4.sub(v128.load(at + 4), v128.load(at - 4));
    if (x == 0) across = f32x4.replace_lane(across, 0, 0);
    if (at + 12 == last) across = f32x4.replace_lane(across, 3, 0);
    const down = f32x4.sub(v128.load(at + rowStep), v128.load(at - rowStep));
    v128.store(MAGNITUDES + 4 * x, f32x4.sqrt(f32x4.add(f32x4.mul(across, across), f32x4.mul(down, down))));

    // Turned into the upper half plane, the angle passes a bin's edge when across / down falls to its cotangent.
    const cotangent = f32x4.div(v128.xor(across, v128.and(down, signBit)), f32x4.abs(down));
    let minusBin = i32x4.splat(0);
    for (let edge = 1; edge < bins; edge++) {
      minusBin = i32x4.add(minusBin, f32x4.le(cotangent, v128.load32_splat(cotangents + 4 * edge)));
    }
    const level = f32x4.eq(down, signBit);
    v128.store(BIN_OFFSETS + 4 * x, v128.andnot(i32x4.shl(i32x4.neg(minusBin), 3), level));
  }
}

/**
 * Sums gradient magnitudes into `cells` (f64: cell row, cell column, bin).
 * `levels` maps each grey value to its gamma-corrected one; `corrected` is room for the image in those.
 */
export function hogCells(
  grey: usize,
  side: i32,
  levels: usize,
  corrected: usize,
  cotangents: usize,
  bins: i32,
  cellSide: i32,
  cells: usize,
): void {
  for (let pixel = 0; pixel < side * side; pixel++) {
    store<f32>(corrected + 4 * pixel, load<f32>(levels + 4 * <usize>load<u8>(grey + pixel)));
  }
  const cellsAcross = side / cellSide;
  for (let y = 0; y < cellsAcross * cellSide; y++) {
    binRow(corrected + 4 * y * side, y == 0 || y == side - 1 ? 0 : 4 * side, side, cotangents, bins);
    const cellRow = cells + 8 * bins * cellsAcross * (y / cellSide);
    // Cells take turns, so that an addition seldom waits for the one before it.
    for (let x = 0; x < cellSide; x++) {
      for (let cell = 0; cell < cellsAcross; cell++) {
        const column = 4 * (cell * cellSide + x);
        const bin = cellRow + 8 * bins * cell + load<u32>(BIN_OFFSETS + column);
        store<f64>(bin, load<f64>(bin) + <f64>load<f32>(MAGNITUDES + column));
      }
    }
  }
}
