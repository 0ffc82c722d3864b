// Sequential minimal optimisation for C-SVC, with LIBSVM's second-order choice of pair and its stopping rule.
//
// Point i has the weight w = y alpha / C, so its bounds are [0, 1] or [-1, 0] whatever C is, and the residual
// y - C sum(w K). The optimum is reached when no weight that can rise has a residual more than the tolerance
// above that of one that can fall. Held-out points can do neither, but their residuals are kept up with the
// rest, which gives their predictions for nothing.
import { kernelRow } from './kernel-rows';

const MAX_STEPS = 10_000_000;
const LEAST_CURVATURE: f32 = 1e-12;
const CONSTANTS: usize = memory.data<i32>([0, 1, 2, 3, 4], 16);

let count = 0;
let rowBytes: usize = 0;
let indexMask = 0;
let signs: usize = 0;
let folds: usize = 0;
let residuals: usize = 0;
/** Zero where the weight can rise (or fall), and an infinity that rules the point out where it cannot. */
let riseBars: usize = 0;
let fallBars: usize = 0;
let foundBias: f64 = 0;

/** `signsAt` holds f32 +1 or -1 and `foldsAt` an i32 for each point; `workAt` is room for three f32 rows. */
export function attachSolver(pointCount: i32, stride: i32, signsAt: usize, foldsAt: usize, workAt: usize): void {
  count = pointCount;
  rowBytes = 4 * stride;
  indexMask = <i32>((<u32>-1) >>> clz<i32>(stride));
  signs = signsAt;
  folds = foldsAt;
  residuals = workAt;
  riseBars = workAt + rowBytes;
  fallBars = workAt + 2 * rowBytes;
  for (let point = pointCount; point < stride; point++) setBars(point, false, false);
}

function setBars(point: i32, canRise: bool, canFall: bool): void {
  store<f32>(riseBars + 4 * point, canRise ? 0 : -Infinity);
  store<f32>(fallBars + 4 * point, canFall ? 0 : Infinity);
}

function upperBound(point: i32): f64 {
  return load<f32>(signs + 4 * point) > 0 ? 1 : 0;
}

function setWeight(weights: usize, point: i32, weight: f64): void {
  const upper = upperBound(point);
  store<f64>(weights + 8 * point, weight);
  setBars(point, weight < upper, weight > upper - 1);
}

function greatestFloat(lanes: v128): v128 {
  const halves = f32x4.pmax(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.pmax(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2));
}

function greatestInteger(lanes: v128): i32 {
  const halves = i32x4.max_s(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.max_s(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}

function subtractRows(first: usize, firstFactor: f32, second: usize, secondFactor: f32): void {
  const a = f32x4.splat(firstFactor);
  const b = f32x4.splat(secondFactor);
  const target = residuals;
  const length = rowBytes;
  for (let at: usize = 0; at < length; at += 16) {
    const sum = f32x4.add(f32x4.mul(a, v128.load(first + at)), f32x4.mul(b, v128.load(second + at)));
    v128.store(target + at, f32x4.sub(v128.load(target + at), sum));
  }
}

/** Pairs a positive weight with a negative one, so that large terms cancel before they are added up. */
function computeResiduals(weights: usize, c: f64): void {
  memory.copy(residuals, signs, rowBytes);
  let positive = 0;
  let negative = 0;
  while (true) {
    while (positive < count && load<f64>(weights + 8 * positive) <= 0) positive++;
    while (negative < count && load<f64>(weights + 8 * negative) >= 0) negative++;
    if (positive >= count && negative >= count) return;
    const first = positive < count ? positive : negative;
    const second = negative < count ? negative : positive;
    subtractRows(
      kernelRow(first),
      <f32>(c * load<f64>(weights + 8 * first)),
      kernelRow(second),
      first == second ? 0 : <f32>(c * load<f64>(weights + 8 * second)),
    );
    positive++;
    negative++;
  }
}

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
  const top = f32x4.splat(load<f32>(residuals + 4 * riser) + load<f32>(riseBars + 4 * riser));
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

/** The mean residual of the free weights, or without any, the middle of the range that the bounded ones allow. */
function findBias(): f64 {
  const zero = f32x4.splat(0);
  let sums = zero;
  let minusFree = zero;
  let highest = f32x4.splat(-Infinity);
  let minusLowest = highest;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const residual = v128.load(residuals + at);
    const riseBar = v128.load(riseBars + at);
    const fallBar = v128.load(fallBars + at);
    const isFree = f32x4.eq(riseBar, fallBar);
    sums = f32x4.add(sums, v128.and(residual, isFree));
    minusFree = i32x4.add(minusFree, isFree);
    highest = f32x4.pmax(highest, f32x4.add(residual, riseBar));
    minusLowest = f32x4.pmax(minusLowest, f32x4.neg(f32x4.add(residual, fallBar)));
  }
  const free = sumOfLanes(f32x4.convert_i32x4_s(i32x4.neg(minusFree)));
  if (free > 0) return sumOfLanes(sums) / free;
  return (f32x4.extract_lane(greatestFloat(highest), 0) - f32x4.extract_lane(greatestFloat(minusLowest), 0)) / 2;
}

function sumOfLanes(lanes: v128): f64 {
  const low: f64 = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

/** Improves `weights` (f64, feasible, zero in `heldOutFold`) in place until they are optimal. */
export function solve(weights: usize, c: f64, heldOutFold: i32, tolerance: f32): void {
  for (let point = 0; point < count; point++) {
    if (load<i32>(folds + 4 * point) == heldOutFold) setBars(point, false, false);
    else setWeight(weights, point, load<f64>(weights + 8 * point));
  }
  computeResiduals(weights, c);

  let riser = stepAndChooseRiser(signs, signs, 0);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const riserRow = kernelRow(riser);
    const faller = chooseFaller(riser, riserRow, tolerance);
    if (faller < 0) break;

    const gap = load<f32>(residuals + 4 * riser) - load<f32>(residuals + 4 * faller);
    const curvature = max<f32>(-2 * load<f32>(riserRow + 4 * faller), LEAST_CURVATURE);
    const riserWeight = load<f64>(weights + 8 * riser);
    const fallerWeight = load<f64>(weights + 8 * faller);
    const ceiling = upperBound(riser);
    const floor = upperBound(faller) - 1;
    const step = min(<f64>gap / (c * curvature), min(ceiling - riserWeight, fallerWeight - floor));
    setWeight(weights, riser, step == ceiling - riserWeight ? ceiling : riserWeight + step);
    setWeight(weights, faller, step == fallerWeight - floor ? floor : fallerWeight - step);
    riser = stepAndChooseRiser(riserRow, kernelRow(faller), <f32>(c * step));
  }
  foundBias = findBias();
}

export function bias(): f64 {
  return foundBias;
}

/** How many points of a fold the last solution classifies rightly. */
export function countCorrect(fold: i32): i32 {
  const offset = f32x4.splat(<f32>foundBias);
  const wanted = i32x4.splat(fold);
  const zero = f32x4.splat(0);
  let correct = 0;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const sign = v128.load(signs + at);
    const score = f32x4.add(f32x4.sub(sign, v128.load(residuals + at)), offset);
    const wrong = v128.xor(f32x4.gt(score, zero), f32x4.gt(sign, zero));
    correct += popcnt(i32x4.bitmask(v128.andnot(i32x4.eq(v128.load(folds + at), wanted), wrong)));
  }
  return correct;
}
