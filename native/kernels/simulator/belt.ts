import { sampleSwell, texel } from './textures';
import { clampToUnit, offsetBy, scaleAdd, scaled, storeBytes } from './vectors';

const RUBBER: f32 = 37;

/** One row of rubber, with wear lines along it and patches of dust and fines. It repeats every four grain tiles. */
export function paintBeltRow(
  row: usize,
  widthPx: i32,
  y: i32,
  grain: usize,
  side: i32,
  swell: usize,
  runsAlongX: bool,
  dirt: f32,
): void {
  const cellsPerPx = <f32>64 / <f32>side;
  for (let x = 0; x < widthPx; x += 4) {
    const patch = sampleSwell(swell, <f32>x * cellsPerPx, <f32>y * cellsPerPx);
    const across = <f32>(runsAlongX ? y : x) * cellsPerPx;
    const wear = sampleSwell(swell, across * 17, across * 3.1);
    const rough = v128.load(texel(grain, side, x, y));
    const beside = v128.load(texel(grain, side, x, y + 2));
    const speckle = f32x4.sub(v128.load(texel(grain, side, x + (side >> 1), y + 411)), beside);
    const dust = clampToUnit(offsetBy(scaled(rough, 0.22), 0.28 + 0.3 * patch + 0.07 * wear));
    // Each repeat of the tile takes its fines from another place, or they would stand in a visible grid.
    const repeat = ((x / side) & 3) + 4 * ((y / side) & 3);
    const scatter = v128.load(texel(grain, side, x + 148 * repeat, y + 411 + 233 * repeat));
    const fines = clampToUnit(offsetBy(f32x4.sub(scatter, beside), -2.7 + 0.4 * patch));
    const rubber = offsetBy(scaled(f32x4.sub(rough, beside), 4), RUBBER + 0.5 * wear);
    const dusty = scaleAdd(f32x4.mul(dust, offsetBy(speckle, 7)), 4.4 * dirt, rubber);
    storeBytes(row + x, scaleAdd(fines, -42 * dirt, dusty));
  }
}
