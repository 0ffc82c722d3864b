import { meanRow, sum } from '#shared/arithmetic.ts';
import { fail } from '#shared/problem.ts';
import { decomposeProducts } from './eigen.ts';
import type { Pca } from './pca.ts';
import { columnsOf, productRows, rowsOf } from './products.ts';
import type { Vector } from './vectors.ts';

/** Eigenvalues this small beside the total are rounding error, and have no direction. */
const NEGLIGIBLE_SHARE = 1e-12;
const SHARES_BEYOND_KEPT = 10;

function sharesOf(eigenvalues: number[]): number[] {
  const total = sum(eigenvalues);
  if (total < NEGLIGIBLE_SHARE) fail('identicalFeatures');
  return eigenvalues.map((value) => Math.max(value, 0) / total);
}

function countHolding(varianceKept: number, shares: number[]): number {
  let count = 0;
  for (let held = 0; held < varianceKept && shares[count] >= NEGLIGIBLE_SHARE; count++) held += shares[count];
  return count;
}

/** Unit length, with the largest entry positive, as scikit-learn fixes the sign. */
function standardised(direction: Float64Array): number[] {
  const values = Array.from(direction);
  const largest = values.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best));
  const norm = Math.sign(largest) * Math.sqrt(sum(values.map((value) => value * value)));
  return values.map((value) => value / norm);
}

/**
 * Keeps the fewest components that hold `varianceKept` of the variance.
 * `varianceShares` has the share of each, greatest first, and of a few beyond them.
 */
export function fitPca(rows: readonly Vector[], varianceKept: number): Pca & { varianceShares: number[] } {
  const means = Float64Array.from(meanRow(rows));
  const columns = columnsOf(rows, means);
  // The products of the rows and those of the columns have the same eigenvalues, so decompose the smaller.
  const isTall = means.length <= rows.length;
  const { values, vectors } = decomposeProducts(isTall ? columns : rowsOf(rows, means), (eigenvalues) =>
    countHolding(varianceKept, sharesOf(eigenvalues)),
  );
  return {
    means: Array.from(means),
    components: (isTall ? vectors : productRows(rowsOf(vectors), columns)).map(standardised),
    varianceShares: sharesOf(values).slice(0, vectors.length + SHARES_BEYOND_KEPT),
  };
}
