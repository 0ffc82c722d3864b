import type { Block } from '../kernel.ts';
import { learningKernel } from './kernel.ts';

export type Vector = ArrayLike<number>;

export function squaredDistance(a: Vector, b: Vector): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] - b[index]) ** 2;
  return sum;
}

/** A new vector with `compute` applied to each value. */
export function mapVector(vector: Vector, compute: (value: number, index: number) => number): Float64Array {
  const mapped = new Float64Array(vector.length);
  for (let index = 0; index < vector.length; index++) mapped[index] = compute(vector[index], index);
  return mapped;
}

export function transposed(rows: readonly Vector[]): Float64Array[] {
  const columns = Array.from({ length: rows[0].length }, () => new Float64Array(rows.length));
  rows.forEach((row, rowIndex) => {
    for (let index = 0; index < row.length; index++) columns[index][rowIndex] = row[index];
  });
  return columns;
}

/** Row i of the result holds the dot product of `left[i]` with each of `right`. */
export function dotProducts(left: readonly Vector[], right: readonly Vector[]): Float64Array[] {
  const kernel = learningKernel();
  const evenLength = 2 * Math.ceil(right[0].length / 2);
  const copyRows = (rows: readonly Vector[]): Block<Float64Array> => {
    const block = kernel.allocate(Float64Array, rows.length * evenLength);
    const { view } = block;
    rows.forEach((row, index) => view.set(row, index * evenLength));
    return block;
  };
  return kernel.scoped(() => {
    const leftBlock = copyRows(left);
    const rightBlock = right === left ? leftBlock : copyRows(right);
    const out = kernel.allocate(Float64Array, left.length * right.length);
    kernel.exports.dotProducts(
      leftBlock.address,
      left.length,
      rightBlock.address,
      right.length,
      evenLength,
      out.address,
    );
    const { view } = out;
    return left.map((_, index) => view.slice(index * right.length, (index + 1) * right.length));
  });
}
