import { readFileSync } from 'node:fs';

export const readOracleFile = (name: string) => readFileSync(new URL(`../fixtures/oracle/${name}`, import.meta.url));

/** What OpenCV, scikit-image, scikit-learn and LIBSVM give; see make.py beside it. */
export const oracle = JSON.parse(readOracleFile('expected.json').toString());

export function largestGap(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  if (actual.length !== expected.length) throw new Error(`${actual.length} values, not ${expected.length}`);
  return Array.from(actual).reduce((gap, value, index) => Math.max(gap, Math.abs(value - expected[index])), 0);
}
