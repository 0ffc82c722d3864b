import { EigenvalueDecomposition } from 'ml-matrix';
import { fail } from '#shared/problem.ts';
import { centred, type Pca } from './pca.ts';
import { dotProducts, transposed, type Vector } from './vectors.ts';

/** Eigenvalues this small beside the total are rounding error, and have no direction. */
const NEGLIGIBLE_SHARE = 1e-12;
const SHARES_BEYOND_KEPT = 10;

function leadingEigenvectors(
  symmetric: Float64Array[],
  varianceKept: number,
): { vectors: number[][]; shares: number[] } {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(symmetric, { assumeSymmetric: true });
  const total = realEigenvalues.reduce((sum, value) => sum + value, 0);
  if (total < NEGLIGIBLE_SHARE) fail('identicalFeatures');
  const vectors: number[][] = [];
  let keptShare = 0;
  for (let index = realEigenvalues.length - 1; index >= 0 && keptShare < varianceKept; index--) {
    const share = realEigenvalues[index] / total;
    if (share < NEGLIGIBLE_SHARE) break;
    vectors.push(eigenvectorMatrix.getColumn(index));
    keptShare += share;
  }
  const shares = realEigenvalues.map((value) => Math.max(value, 0) / total).reverse();
  return { vectors, shares: shares.slice(0, vectors.length + SHARES_BEYOND_KEPT) };
}

/** Unit length, with the largest entry positive, as scikit-learn fixes the sign. */
function standardised(direction: Vector): number[] {
  const values = Array.from(direction);
  const largest = values.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best));
  const norm = Math.sign(largest) * Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return values.map((value) => value / norm);
}

/**
 * Keeps the fewest components that hold `varianceKept` of the variance.
 * `varianceShares` has the share of each, greatest first, and of a few beyond them.
 */
export function fitPca(rows: readonly Vector[], varianceKept: number): Pca & { varianceShares: number[] } {
  const means = transposed(rows).map((column) => column.reduce((sum, value) => sum + value, 0) / rows.length);
  const deviations = centred(means, rows);
  const columns = transposed(deviations);
  // Both products have the same eigenvalues, so decompose the smaller.
  const smaller = columns.length <= rows.length ? columns : deviations;
  const { vectors, shares } = leadingEigenvectors(dotProducts(smaller, smaller), varianceKept);
  const directions = smaller === columns ? vectors : dotProducts(vectors, columns);
  return { means, components: directions.map(standardised), varianceShares: shares };
}
