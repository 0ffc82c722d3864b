import { productRows, rowsOf } from './products.ts';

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
  return productRows(rowsOf(left), rowsOf(right));
}
