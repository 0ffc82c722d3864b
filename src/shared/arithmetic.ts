type Numbers = readonly number[] | Float32Array | Float64Array | Uint32Array;

export function clamp(value: number, least: number, greatest: number): number {
  return Math.max(least, Math.min(greatest, value));
}

export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

export function roundDown(value: number, step: number): number {
  return Math.floor(value / step) * step;
}

export function sum(values: Numbers): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function meanOf(values: Numbers): number {
  return sum(values) / values.length;
}

/** Place by place, over rows of one length. */
export function meanRow(rows: readonly ArrayLike<number>[]): number[] {
  const sums = new Float64Array(rows[0].length);
  for (const row of rows) for (let at = 0; at < sums.length; at++) sums[at] += row[at];
  return Array.from(sums, (total) => total / rows.length);
}

/** The value that `share` of them lie below, with no interpolation. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)];
}

export interface Spread {
  mean: number;
  /** The sample standard deviation; zero for one value. */
  sd: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const mean = meanOf(values);
  return { mean, sd: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1)) };
}

export function countOnes(bits: number): number {
  return bits.toString(2).replaceAll('0', '').length;
}
