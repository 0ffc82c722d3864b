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
