import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { fitPca } from '#core/learning/pca-fit.ts';
import { productRows, rowsOf } from '#core/learning/products.ts';
import { PYTHON } from '../support/folders.ts';
import { largestGap } from '../support/oracle.ts';
import { overlappingClasses } from './learning-problems.ts';

const SCIKIT_LEARN = `
import json, sys
from sklearn.decomposition import PCA
pca = PCA(0.85, svd_solver="full").fit(json.load(sys.stdin))
print(json.dumps([pca.components_.tolist(), pca.explained_variance_ratio_.tolist()]))`;

const products = (left, right) => productRows(rowsOf(left), rowsOf(right)).flatMap((row) => [...row]);

test.each([
  [1, 1, 1],
  [7, 131, 725],
  [70, 70, 361],
])('products of %i by %i vectors of length %i equal plain sums', (leftCount, rightCount, length) => {
  const right = overlappingClasses(rightCount, length).points;
  const left = leftCount === rightCount ? right : right.slice(-leftCount);
  const expected = left.flatMap((a) => right.map((b) => a.reduce((sum, value, at) => sum + value * b[at], 0)));
  expect(largestGap(products(left, right), expected)).toBeLessThan(1e-10);
});

test.skipIf(!PYTHON).each([
  [901, 203],
  [151, 1100],
])('PCA of %i crops with %i features agrees with scikit-learn', (crops, features) => {
  const rows = overlappingClasses(crops, features).points;
  const output = execFileSync(PYTHON, ['-c', SCIKIT_LEARN], { input: JSON.stringify(rows), maxBuffer: 1e8 });
  const [components, shares] = JSON.parse(output.toString());
  const pca = fitPca(rows, 0.85);
  expect(largestGap(pca.components.flat(), components.flat())).toBeLessThan(1e-9);
  expect(largestGap(pca.varianceShares.slice(0, shares.length), shares)).toBeLessThan(1e-12);
  expect(pca.varianceShares.length).toBeGreaterThan(shares.length);
});

test('equal variances and constant features still give orthonormal components', () => {
  const rows = Array.from({ length: 80 }, (_, row) => Array.from({ length: 60 }, (_, at) => Number(at === row % 40)));
  const { components, varianceShares } = fitPca(rows, 1);
  expect(largestGap(varianceShares.slice(0, 40), [...Array(39).fill(1 / 39), 0])).toBeLessThan(1e-14);
  const identity = Array.from({ length: 39 * 39 }, (_, at) => Number(at % 40 === 0));
  expect(largestGap(products(components, components), identity)).toBeLessThan(1e-12);
});

test('a single feature is its own component', () => {
  expect(fitPca([[1], [3]], 0.85)).toEqual({ means: [2], components: [[1]], varianceShares: [1] });
});
