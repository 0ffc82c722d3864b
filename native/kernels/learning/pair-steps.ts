// Sequential minimal optimisation, with LIBSVM's second-order choice of pair and its stopping rule.
import { kernelRow, rowBytes } from './kernel-rows';
import { greatestFloat, greatestInteger } from '../common/lanes';
import { fallBars, residualOf, residuals, riseBars, setWeight, signs, upperBound, weightOf } from './problem';

const LEAST_CURVATURE: f32 = 1e-12;
const CONSTANTS: usize = memory.data<i32>([0, 1, 2, 3, 4], 16);

/** Applies one step to the residuals, and returns the point with the greatest one whose weight can rise. */
function stepAndChooseRiser(riserRow: usize, fallerRow: usize, step: f32): i32 {
  const factor = f32x4.splat(step);
  const four = v128.load32_splat(CONSTANTS, 16);
  const target = residuals;
  const bars = riseBars;
  const length = rowBytes;
  let indices = v128.load(CONSTANTS);
  let best = f32x4.splat(-Infinity);
  let bestIndices = i32x4.splat(0);
  for (let at: usize = 0; at < length; at += 16) {
    const change = f32x4.mul(factor, f32x4.sub(v128.load(riserRow + at), v128.load(fallerRow + at)));
    const residual = f32x4.sub(v128.load(target + at), change);
    v128.store(target + at, residual);
    const candidate = f32x4.add(residual, v128.load(bars + at));
    bestIndices = i32x4.max_s(bestIndices, v128.and(indices, f32x4.lt(best, candidate)));
    best = f32x4.pmax(best, candidate);
    indices = i32x4.add(indices, four);
  }
  return greatestInteger(v128.and(bestIndices, f32x4.eq(best, greatestFloat(best))));
}

/** The partner that lowers the objective most, or -1 at the optimum. Its index rides in the gain's lowest bits. */
function chooseFaller(riser: i32, riserRow: usize, tolerance: f32): i32 {
  const indexMask = <i32>((<u32>-1) >>> clz<i32>(<i32>rowBytes / 4));
  const top = f32x4.splat(residualOf(riser) + load<f32>(riseBars + 4 * riser));
  const zero = f32x4.splat(0);
  const flattest = f32x4.splat(-LEAST_CURVATURE);
  const gainBits = i32x4.splat(~indexMask & 0x7fffffff);
  const four = v128.load32_splat(CONSTANTS, 16);
  const source = residuals;
  const bars = fallBars;
  const length = rowBytes;
  let indices = v128.load(CONSTANTS);
  let widest = zero;
  let best = zero;
  for (let at: usize = 0; at < length; at += 16) {
    const gap = f32x4.pmax(f32x4.sub(top, f32x4.add(v128.load(source + at), v128.load(bars + at))), zero);
    const gain = f32x4.div(f32x4.mul(gap, gap), f32x4.pmin(v128.load(riserRow + at), flattest));
    widest = i32x4.max_s(widest, gap);
    best = i32x4.max_s(best, v128.or(v128.and(gain, gainBits), indices));
    indices = i32x4.add(indices, four);
  }
  return reinterpret<f32>(greatestInteger(widest)) < tolerance ? -1 : greatestInteger(best) & indexMask;
}

/** Takes up to `limit` steps, and tells whether the weights are then optimal. */
export function takePairSteps(limit: i32, c: f64, tolerance: f32): bool {
  let riser = stepAndChooseRiser(signs, signs, 0);
  for (let steps = 0; steps <= limit; steps++) {
    const riserRow = kernelRow(riser);
    const faller = chooseFaller(riser, riserRow, tolerance);
    if (faller < 0) return true;
    if (steps == limit) break;

    const gap = residualOf(riser) - residualOf(faller);
    const curvature = max<f32>(-2 * load<f32>(riserRow + 4 * faller), LEAST_CURVATURE);
    const riserWeight = weightOf(riser);
    const fallerWeight = weightOf(faller);
    const ceiling = upperBound(riser);
    const floor = upperBound(faller) - 1;
    const step = min(<f64>gap / (c * curvature), min(ceiling - riserWeight, fallerWeight - floor));
    setWeight(riser, riserWeight + step);
    setWeight(faller, fallerWeight - step);
    riser = stepAndChooseRiser(riserRow, kernelRow(faller), <f32>(c * step));
  }
  return false;
}
