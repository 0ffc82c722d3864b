// Solves a C-SVC problem by turns of pair steps, which find the free weights, and Newton steps, which settle them.
import { rowBytes, slotCount } from './kernel-rows';
import { greatestFloat, sumOfFloats } from '../common/lanes';
import { maxFree, takeNewtonStep } from './newton';
import { takePairSteps } from './pair-steps';
import { count, fallBars, folds, listFree, residuals, riseBars, signs, startFrom } from './problem';

const MAX_STEPS = 10_000_000;
/** A warm start has nearly the right free weights, so a cheap Newton step comes before any pair step. */
const FIRST_CREDIT = 12;

/** Rounding in the residuals grows with C and with the steps taken. Past this product they are worked out again. */
const DRIFT_LIMIT = 10_000;

let foundBias: f64 = 0;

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
  const free = sumOfFloats(f32x4.convert_i32x4_s(i32x4.neg(minusFree)));
  if (free > 0) return sumOfFloats(sums) / free;
  return (f32x4.extract_lane(greatestFloat(highest), 0) - f32x4.extract_lane(greatestFloat(minusLowest), 0)) / 2;
}

/** The pair steps that earn one Newton step. The two then take similar times, so neither can waste much. */
function newtonPrice(freeCount: i32): i32 {
  const free = <f64>freeCount;
  // Pair steps cost far more once they have to make rows again.
  const factoring = free * (slotCount < count ? 0.3 : 3);
  return <i32>(count / 100 + (free * free * (50 + factoring)) / (200 * count));
}

/** Improves the weights until the residuals show them to be optimal. Returns the pair steps that it took. */
export function improve(c: f64, tolerance: f32): i32 {
  let credit = FIRST_CREDIT;
  let turn = 0;
  let steps = 0;
  for (; steps < MAX_STEPS && !takePairSteps(turn, c, tolerance); steps += turn) {
    credit += turn;
    const freeCount = listFree();
    const price = newtonPrice(freeCount);
    if (credit >= price && freeCount > 1 && freeCount <= maxFree) {
      takeNewtonStep(freeCount, c);
      credit = 0;
    }
    turn = max(price - credit, count / 100) + 1;
  }
  foundBias = findBias();
  return steps + turn;
}

/** Makes `weights` (a row of f64, feasible, zero in `heldOutFold`) optimal, in place. */
export function solve(weights: usize, c: f64, heldOutFold: i32, tolerance: f32): void {
  startFrom(weights, c, heldOutFold);
  if (improve(c, tolerance) * c < DRIFT_LIMIT) return;
  startFrom(weights, c, heldOutFold);
  improve(c, tolerance);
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
