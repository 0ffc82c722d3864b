// The decision values of a fitted SVM, in f64.
import { sumOfPair } from '../common/lanes';

const LOWEST_POWER = -1000;
/** 1.5 * 2^52 + 1023: adding it rounds to a whole number and leaves a float's exponent field in the low bits. */
const ROUNDER: f64 = 6755399441056767;
/** Taylor's series of this degree is exact to rounding within ln(2) / 2 of zero. */
const DEGREE = 13;
const COEFFICIENTS: usize = memory.data(8 * (DEGREE + 1), 16);

function fillCoefficients(): void {
  let coefficient: f64 = 1;
  for (let degree = 0; degree <= DEGREE; degree++) {
    store<f64>(COEFFICIENTS + 8 * degree, coefficient);
    coefficient *= Math.LN2 / (degree + 1);
  }
}

function twoToThe(exponents: v128): v128 {
  const power = f64x2.pmax(exponents, f64x2.splat(LOWEST_POWER));
  const rounded = f64x2.add(power, f64x2.splat(ROUNDER));
  const rest = f64x2.sub(power, f64x2.sub(rounded, f64x2.splat(ROUNDER)));
  const square = f64x2.mul(rest, rest);
  let even = f64x2.splat(0);
  let odd = even;
  for (let degree = DEGREE - 1; degree >= 0; degree -= 2) {
    even = f64x2.add(f64x2.mul(even, square), v128.load64_splat(COEFFICIENTS + 8 * degree));
    odd = f64x2.add(f64x2.mul(odd, square), v128.load64_splat(COEFFICIENTS + 8 * degree, 8));
  }
  return f64x2.mul(f64x2.add(even, f64x2.mul(odd, rest)), i64x2.shl(rounded, 52));
}

function addSquaredGap(sums: v128, a: v128, b: v128): v128 {
  const gap = f64x2.sub(a, b);
  return f64x2.add(sums, f64x2.mul(gap, gap));
}

/** The sum of weight times kernel. A panel holds four support vectors, as [dimension][vector], then their weights. */
export function weightedKernelSum(panels: usize, panelCount: i32, point: usize, dimensions: i32, gamma: f64): f64 {
  fillCoefficients();
  const toPower = f64x2.splat(-gamma * Math.LOG2E);
  let sums = f64x2.splat(0);
  for (let at = panels, panel = 0; panel < panelCount; panel++, at += 32) {
    let low = f64x2.splat(0);
    let high = low;
    for (let dimension = 0; dimension < dimensions; dimension++, at += 32) {
      const coordinate = v128.load64_splat(point + 8 * dimension);
      low = addSquaredGap(low, v128.load(at), coordinate);
      high = addSquaredGap(high, v128.load(at, 16), coordinate);
    }
    sums = f64x2.add(sums, f64x2.mul(v128.load(at), twoToThe(f64x2.mul(low, toPower))));
    sums = f64x2.add(sums, f64x2.mul(v128.load(at, 16), twoToThe(f64x2.mul(high, toPower))));
  }
  return sumOfPair(sums);
}
