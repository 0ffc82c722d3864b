import { sampleSwell, texel } from './textures';
import { clampToUnit, offsetBy, scaleAdd, scaled, storeBytes } from './vectors';

const OUTLINE_STEPS = 256;
const FAR: f32 = 1000;

/**
 * The lump's large-scale form, on one row of a grid four pixels apart. A node is four floats: slope in x and y,
 * millimetres inside the outline, and tone. The body is the lowest of `facets`, each a height and two slopes.
 */
export function surveyLumpRow(
  nodes: usize,
  nodeCount: i32,
  leftMm: f32,
  yMm: f32,
  stepMm: f32,
  outline: usize,
  facets: usize,
  facetCount: i32,
  swell: usize,
  swellX: f32,
  swellY: f32,
  wear: f32,
  mottle: f32,
): void {
  for (let node = 0; node < nodeCount; node++) {
    const xMm = leftMm + <f32>node * stepMm;
    const turn = (Mathf.atan2(yMm, xMm) / (2 * Mathf.PI) + 1) * <f32>OUTLINE_STEPS;
    const before = load<f32>(outline + (((<i32>turn) & (OUTLINE_STEPS - 1)) << 2));
    const after = load<f32>(outline + (((<i32>turn + 1) & (OUTLINE_STEPS - 1)) << 2));
    const insideMm = before + (after - before) * (turn - floor<f32>(turn)) - sqrt<f32>(xMm * xMm + yMm * yMm);
    if (insideMm < -4 * stepMm) {
      v128.store(nodes + (node << 4), f32x4(0, 0, insideMm, 0));
      continue;
    }
    const u = swellX + xMm * 1.1;
    const v = swellY + yMm * 1.1;
    const first = sampleSwell(swell, u, v);
    const second = sampleSwell(swell, v + 97, u + 41);
    let lowest = FAR;
    let next = FAR;
    let top = facets;
    let runnerUp = facets;
    for (let facet = facets; facet < facets + facetCount * 12; facet += 12) {
      const height =
        load<f32>(facet) + load<f32>(facet, 4) * (xMm + 2.2 * first) + load<f32>(facet, 8) * (yMm + 2.2 * second);
      if (height < lowest) {
        next = lowest;
        lowest = height;
        runnerUp = top;
        top = facet;
      } else if (height < next) {
        next = height;
        runnerUp = facet;
      }
    }
    // Ridges are rounded, or the grid would show in them as steps.
    const rounding = max<f32>(0, 0.5 - (0.22 * (next - lowest)) / stepMm);
    const faceX = load<f32>(top, 4) * (1 - rounding) + load<f32>(runnerUp, 4) * rounding;
    const faceY = load<f32>(top, 8) * (1 - rounding) + load<f32>(runnerUp, 8) * rounding;
    const slopeX = faceX + 0.4 * (sampleSwell(swell, u + 1.5, v) - first);
    const slopeY = faceY + 0.4 * (sampleSwell(swell, u, v + 1.5) - first);
    const onRidge = max<f32>(0, 1 - (next - lowest) * 1.2) * max<f32>(0, 0.6 + 0.6 * first);
    const underside = max<f32>(0, 1 - insideMm * 0.5);
    const tone: f32 = 1 + mottle * second + wear * onRidge - 0.35 * underside * underside;
    v128.store(nodes + (node << 4), f32x4(slopeX, slopeY, insideMm, tone));
  }
}

/** Signed byte number `index` of each lane, as a float. */
function byteOf(packed: v128, index: i32): v128 {
  return f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.shl(packed, 24 - 8 * index), 24));
}

/** How squarely a slope mirrors a lamp into the lens, from 0 to 1. */
function glint(slopeX: v128, slopeY: v128, lampX: f32, lampY: f32, polish: f32): v128 {
  const x = offsetBy(slopeX, -lampX);
  const y = offsetBy(slopeY, -lampY);
  const spread = offsetBy(scaled(f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y)), polish), 1);
  return f32x4.div(f32x4.splat(1), f32x4.mul(spread, spread));
}

/**
 * Shades one row of pixels between two rows of nodes. It writes the light the lump gives, and the share of the belt's
 * light that it hides or shades. The chip tile is walked from (chipU, chipV), both in 1/65536 of a texel.
 */
export function paintLumpRow(
  light: usize,
  cover: usize,
  widthPx: i32,
  upperNodes: usize,
  lowerNodes: usize,
  downShare: f32,
  mmPerPixel: f32,
  shadowMm: f32,
  side: i32,
  chips: usize,
  chipU: i32,
  chipV: i32,
  chipStepU: i32,
  chipStepV: i32,
  grain: usize,
  grainX: i32,
  grainY: i32,
  albedo: f32,
  gloss: f32,
  polish: f32,
  chipping: f32,
  roughness: f32,
  cracking: f32,
  mottle: f32,
): void {
  const quarters = f32x4(0, 0.25, 0.5, 0.75);
  const lanes = i32x4(0, 1, 2, 3);
  const wrap = i32x4.splat(side - 1);
  let right = scaleAdd(f32x4.sub(v128.load(lowerNodes), v128.load(upperNodes)), downShare, v128.load(upperNodes));
  for (let x = 0; x < widthPx; x += 4) {
    const left = right;
    const upper = v128.load(upperNodes + (x << 2), 16);
    right = scaleAdd(f32x4.sub(v128.load(lowerNodes + (x << 2), 16), upper), downShare, upper);
    const change = f32x4.sub(right, left);
    const insideMm = offsetBy(scaled(quarters, f32x4.extract_lane(change, 2)), f32x4.extract_lane(left, 2));
    const nearness = clampToUnit(offsetBy(scaled(insideMm, 1 / shadowMm), 1));
    const shadow = scaled(f32x4.mul(nearness, f32x4.mul(nearness, nearness)), 0.68 * 255);
    if (v128.all_true<i32>(f32x4.lt(insideMm, f32x4.splat(-0.8)))) {
      store<u32>(light + x, 0);
      storeBytes(cover + x, shadow);
      continue;
    }

    const rough = v128.load(texel(grain, side, grainX + x, grainY));
    const roughX = f32x4.sub(v128.load(texel(grain, side, grainX + x, grainY), 8), rough);
    const roughY = f32x4.sub(v128.load(texel(grain, side, grainX + x, grainY + 2)), rough);
    const steps = i32x4.add(lanes, i32x4.splat(x));
    const u = i32x4.shr_u(i32x4.add(i32x4.splat(chipU), i32x4.mul(steps, i32x4.splat(chipStepU))), 16);
    const v = i32x4.shr_u(i32x4.add(i32x4.splat(chipV), i32x4.mul(steps, i32x4.splat(chipStepV))), 16);
    const at = i32x4.shl(i32x4.add(i32x4.mul(v128.and(v, wrap), i32x4.splat(side)), v128.and(u, wrap)), 2);
    const chip = i32x4(
      load<i32>(chips + i32x4.extract_lane(at, 0)),
      load<i32>(chips + i32x4.extract_lane(at, 1)),
      load<i32>(chips + i32x4.extract_lane(at, 2)),
      load<i32>(chips + i32x4.extract_lane(at, 3)),
    );

    const formX = offsetBy(scaled(quarters, f32x4.extract_lane(change, 0)), f32x4.extract_lane(left, 0));
    const formY = offsetBy(scaled(quarters, f32x4.extract_lane(change, 1)), f32x4.extract_lane(left, 1));
    const formTone = offsetBy(scaled(quarters, f32x4.extract_lane(change, 3)), f32x4.extract_lane(left, 3));
    const slopeX = scaleAdd(byteOf(chip, 0), chipping / 127, scaleAdd(roughX, roughness, formX));
    const slopeY = scaleAdd(byteOf(chip, 1), chipping / 127, scaleAdd(roughY, roughness, formY));
    const tone = scaleAdd(byteOf(chip, 2), mottle / 127, scaleAdd(rough, 0.5 * mottle, formTone));
    const area = f32x4.sqrt(offsetBy(f32x4.add(f32x4.mul(slopeX, slopeX), f32x4.mul(slopeY, slopeY)), 1));
    const facing = f32x4.div(offsetBy(scaleAdd(slopeX, 0.25, scaled(slopeY, 0.4)), 1), area);
    const matt = scaled(offsetBy(f32x4.pmax(facing, f32x4.splat(0)), 0.4), albedo / 1.4);
    const shine = scaleAdd(glint(slopeX, slopeY, -0.3, -0.42, polish), 0.6, glint(slopeX, slopeY, 0.22, 0.4, polish));
    const uncracked = offsetBy(scaled(byteOf(chip, 3), -cracking / 127), 1);
    const surface = f32x4.mul(f32x4.mul(scaleAdd(shine, gloss, matt), tone), uncracked);

    const solid = clampToUnit(offsetBy(scaled(scaleAdd(rough, 0.15, insideMm), 0.6 / mmPerPixel), 0.5));
    storeBytes(light + x, f32x4.mul(surface, solid));
    storeBytes(cover + x, f32x4.add(shadow, f32x4.mul(solid, f32x4.sub(f32x4.splat(255), shadow))));
  }
}
