// The state of one C-SVC problem.
//
// Point i has the weight w = y alpha / C, so its bounds are [0, 1] or [-1, 0] whatever C is, and the residual
// y - C sum(w K). The optimum is reached when no weight that can rise has a residual more than the tolerance
// above that of one that can fall. Held-out points can do neither, but their residuals are kept up with the
// rest, which gives their predictions for nothing.
import { kernelRow, rowBytes } from './kernel-rows';

const BOUND_WIDTH = 1e-11;

export let count = 0;
export let signs: usize = 0;
export let folds: usize = 0;
export let weights: usize = 0;
export let residuals: usize = 0;
/** Zero where the weight can rise (or fall), and an infinity that rules the point out where it cannot. */
export let riseBars: usize = 0;
export let fallBars: usize = 0;
/** A list of points, as i32, and an f32 amount for each: what `subtractListed` works from. */
export let listed: usize = 0;
export let amounts: usize = 0;
let roundingErrors: usize = 0;

/** `signsAt` holds f32 +1 or -1 and `foldsAt` an i32 for each point; `workAt` is room for five more f32 rows. */
export function attachProblem(
  pointCount: i32,
  signsAt: usize,
  foldsAt: usize,
  residualsAt: usize,
  workAt: usize,
): void {
  count = pointCount;
  signs = signsAt;
  folds = foldsAt;
  residuals = residualsAt;
  riseBars = workAt;
  fallBars = workAt + rowBytes;
  listed = workAt + 2 * rowBytes;
  amounts = workAt + 3 * rowBytes;
  roundingErrors = workAt + 4 * rowBytes;
}

export function weightOf(point: i32): f64 {
  return load<f64>(weights + 8 * point);
}

export function residualOf(point: i32): f32 {
  return load<f32>(residuals + 4 * point);
}

/** The lower bound is one less. */
export function upperBound(point: i32): f64 {
  return <f64>i32(load<i32>(signs + 4 * point) > 0);
}

/** A weight that rounding left just off its bound would count as free, and alone would set the bias. */
export function setWeight(point: i32, wanted: f64): void {
  const whole = nearest(wanted);
  const weight = abs(wanted - whole) < BOUND_WIDTH ? whole : wanted;
  const upper = upperBound(point);
  store<f64>(weights + 8 * point, weight);
  store<i32>(riseBars + 4 * point, select(0, reinterpret<i32>(<f32>-Infinity), weight < upper));
  store<i32>(fallBars + 4 * point, select(0, reinterpret<i32>(<f32>Infinity), weight > upper - 1));
}

export function listedPoint(index: i32): i32 {
  return load<i32>(listed + 4 * index);
}

/** Lists the points whose weights lie strictly between their bounds, and returns their number. */
export function listFree(): i32 {
  const list = listed;
  let length = 0;
  for (let point = 0, end = count; point < end; point++) {
    store<i32>(list + 4 * length, point);
    length += i32(load<i32>(riseBars + 4 * point) == load<i32>(fallBars + 4 * point));
  }
  return length;
}

function rowAt(index: i32, length: i32): usize {
  return kernelRow(listedPoint(min(index, length - 1)));
}

function amountAt(index: i32, length: i32): v128 {
  return f32x4.splat(index < length ? load<f32>(amounts + 4 * index) : 0);
}

/** Takes each listed point's kernel row, times its amount, from the residuals. Large terms cancel, hence Kahan's sum. */
export function subtractListed(length: i32): void {
  const target = residuals;
  const errors = roundingErrors;
  const end = rowBytes;
  memory.fill(errors, 0, end);
  for (let first = 0; first < length; first += 6) {
    const row0 = rowAt(first, length);
    const row1 = rowAt(first + 1, length);
    const row2 = rowAt(first + 2, length);
    const row3 = rowAt(first + 3, length);
    const row4 = rowAt(first + 4, length);
    const row5 = rowAt(first + 5, length);
    const amount0 = amountAt(first, length);
    const amount1 = amountAt(first + 1, length);
    const amount2 = amountAt(first + 2, length);
    const amount3 = amountAt(first + 3, length);
    const amount4 = amountAt(first + 4, length);
    const amount5 = amountAt(first + 5, length);
    for (let at: usize = 0; at < end; at += 16) {
      let sum = v128.load(errors + at);
      sum = f32x4.add(sum, f32x4.mul(amount0, v128.load(row0 + at)));
      sum = f32x4.add(sum, f32x4.mul(amount1, v128.load(row1 + at)));
      sum = f32x4.add(sum, f32x4.mul(amount2, v128.load(row2 + at)));
      sum = f32x4.add(sum, f32x4.mul(amount3, v128.load(row3 + at)));
      sum = f32x4.add(sum, f32x4.mul(amount4, v128.load(row4 + at)));
      sum = f32x4.add(sum, f32x4.mul(amount5, v128.load(row5 + at)));
      const before = v128.load(target + at);
      const after = f32x4.sub(before, sum);
      v128.store(target + at, after);
      v128.store(errors + at, f32x4.add(f32x4.sub(after, before), sum));
    }
  }
}

function setBars(heldOutFold: i32): void {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  const heldOut = i32x4.splat(heldOutFold);
  const highBar = f32x4.splat(Infinity);
  const lowBar = f32x4.neg(highBar);
  for (let at: usize = 0, end = rowBytes; at < end; at += 16) {
    const low = f64x2.abs(v128.load(weights + 2 * at));
    const high = f64x2.abs(v128.load(weights + 2 * at, 16));
    const isZero = i32x4.shuffle(f64x2.eq(low, zero), f64x2.eq(high, zero), 0, 2, 4, 6);
    const isFull = i32x4.shuffle(f64x2.ge(low, one), f64x2.ge(high, one), 0, 2, 4, 6);
    const sign = v128.load(signs + at);
    const isPositive = f32x4.gt(sign, zero);
    const isOut = v128.or(i32x4.eq(v128.load(folds + at), heldOut), f32x4.eq(sign, zero));
    v128.store(riseBars + at, v128.and(lowBar, v128.or(isOut, v128.bitselect(isFull, isZero, isPositive))));
    v128.store(fallBars + at, v128.and(highBar, v128.or(isOut, v128.bitselect(isZero, isFull, isPositive))));
  }
}

/** Works out bars and residuals afresh from `weightsAt`: a row of f64, feasible, and zero in `heldOutFold`. */
export function startFrom(weightsAt: usize, c: f64, heldOutFold: i32): void {
  weights = weightsAt;
  setBars(heldOutFold);
  const list = listed;
  let length = 0;
  for (let point = 0, end = count; point < end; point++) {
    store<i32>(list + 4 * length, point);
    length += i32(load<i64>(weightsAt + 8 * point) << 1 != 0);
  }
  for (let index = 0; index < length; index++) store<f32>(amounts + 4 * index, <f32>(c * weightOf(listedPoint(index))));
  memory.copy(residuals, signs, rowBytes);
  subtractListed(length);
}
