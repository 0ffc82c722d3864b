// Eigenvalues of a symmetric f64 matrix, and only those eigenvectors that are then asked for.
//
// Householder reflections make the matrix tridiagonal, and QL rotations make it diagonal. Both are recorded, not
// multiplied out: an eigenvector is a unit vector taken back through them.
import { sumOfPair } from '../common/lanes';

/** A rotation is recorded as its cosine, its sine and its upper row. */
const ROTATION_BYTES = 20;
const NEGLIGIBLE_SQUARE = 1e-100;

let size = 0;
let matrix: usize = 0;
let rowBytes: usize = 0;
let firstRotation: usize = 0;
let endOfRotations: usize = 0;

function valueAt(vector: usize, index: i32): f64 {
  return load<f64>(vector + 8 * index);
}

function setValue(vector: usize, index: i32, value: f64): void {
  store<f64>(vector + 8 * index, value);
}

function dot(a: usize, b: usize, length: i32): f64 {
  let sums = f64x2.splat(0);
  for (let at: usize = 0, end: usize = 8 * (length & ~1); at < end; at += 16) {
    sums = f64x2.add(sums, f64x2.mul(v128.load(a + at), v128.load(b + at)));
  }
  return sumOfPair(sums) + (length & 1 ? valueAt(a, length - 1) * valueAt(b, length - 1) : 0);
}

function addScaled(target: usize, source: usize, factor: f64, length: i32): void {
  const factors = f64x2.splat(factor);
  for (let at: usize = 0, end: usize = 8 * (length & ~1); at < end; at += 16) {
    v128.store(target + at, f64x2.add(v128.load(target + at), f64x2.mul(factors, v128.load(source + at))));
  }
  if (length & 1) setValue(target, length - 1, valueAt(target, length - 1) + factor * valueAt(source, length - 1));
}

/** Turns `row` into the u whose reflection I - u u' clears all of it but the last value, and returns that value. */
function makeReflector(row: usize, length: i32): f64 {
  const square = dot(row, row, length);
  const last = valueAt(row, length - 1);
  const image = -copysign(sqrt(square), last);
  const scale = square > NEGLIGIBLE_SQUARE ? 1 / sqrt(square - last * image) : 0;
  setValue(row, length - 1, last - image);
  for (let index = 0; index < length; index++) setValue(row, index, scale * valueAt(row, index));
  return image;
}

/** Reflects the first `length` rows and columns. */
function reflectMatrix(reflector: usize, length: i32, work: usize): void {
  for (let index = 0; index < length; index++) {
    const row = matrix + index * rowBytes;
    setValue(work, index, dot(row, reflector, index + 1));
    addScaled(work, row, valueAt(reflector, index), index);
  }
  addScaled(work, reflector, -dot(work, reflector, length) / 2, length);
  for (let index = 0; index < length; index++) {
    const row = matrix + index * rowBytes;
    addScaled(row, work, -valueAt(reflector, index), index + 1);
    addScaled(row, reflector, -valueAt(work, index), index + 1);
  }
}

/** One implicit QL sweep, with Wilkinson's shift, over the rows `first` to `last`. */
function sweep(diagonal: usize, beside: usize, first: i32, last: i32): void {
  const slope = (valueAt(diagonal, first + 1) - valueAt(diagonal, first)) / (2 * valueAt(beside, first));
  const shift = valueAt(diagonal, first) - valueAt(beside, first) / (slope + copysign(sqrt(slope * slope + 1), slope));
  let pivot = valueAt(diagonal, last) - shift;
  let sine: f64 = 1;
  let cosine: f64 = 1;
  let moved: f64 = 0;
  for (let row = last - 1; row >= first; row--) {
    const bulge = sine * valueAt(beside, row);
    const coupling = cosine * valueAt(beside, row);
    const length = Math.hypot(bulge, pivot);
    setValue(beside, row + 1, length);
    sine = bulge / length;
    cosine = pivot / length;
    const lower = valueAt(diagonal, row + 1) - moved;
    const mixed = (valueAt(diagonal, row) - lower) * sine + 2 * cosine * coupling;
    moved = sine * mixed;
    setValue(diagonal, row + 1, lower + moved);
    pivot = cosine * mixed - coupling;
    store<f64>(endOfRotations, cosine);
    store<f64>(endOfRotations, sine, 8);
    store<i32>(endOfRotations, row, 16);
    endOfRotations += ROTATION_BYTES;
  }
  setValue(diagonal, first, valueAt(diagonal, first) - moved);
  setValue(beside, first, pivot);
  setValue(beside, last, 0);
}

/**
 * Writes the eigenvalues, unsorted, from the lower triangle of `matrixAt`, which it overwrites. `beside` is room for
 * one row. Returns false if the rotations do not fit in `recordBytes`.
 */
export function findEigenvalues(
  matrixAt: usize,
  order: i32,
  stride: i32,
  values: usize,
  beside: usize,
  record: usize,
  recordBytes: usize,
): bool {
  size = order;
  matrix = matrixAt;
  rowBytes = 8 * stride;
  firstRotation = endOfRotations = record;
  let largest: f64 = 0;
  for (let index = size - 1; index >= 0; index--) {
    const row = matrix + index * rowBytes;
    setValue(values, index, valueAt(row, index));
    largest = max(largest, abs(valueAt(row, index)));
    if (index == 0) break;
    setValue(beside, index - 1, makeReflector(row, index));
    reflectMatrix(row, index, values);
  }
  for (let first = 0; first < size;) {
    let last = first;
    while (last < size - 1 && abs(valueAt(beside, last)) > f64.EPSILON * largest) last++;
    if (last == first) first++;
    else if (endOfRotations - record + ROTATION_BYTES * size > recordBytes) return false;
    else sweep(values, beside, first, last);
  }
  return true;
}

/**
 * `panel` has a row of `width` values, an even number, for each eigenvalue, and a spare one. A column that holds
 * a single one, in the row of an eigenvalue, becomes its eigenvector.
 */
export function findEigenvectors(panel: usize, width: i32): void {
  const step: usize = 8 * width;
  for (let rotation = endOfRotations; rotation > firstRotation;) {
    rotation -= ROTATION_BYTES;
    const cosine = v128.load64_splat(rotation);
    const sine = v128.load64_splat(rotation, 8);
    for (let at = panel + load<i32>(rotation, 16) * step, end = at + step; at < end; at += 16) {
      const upper = v128.load(at);
      const lower = v128.load(at + step);
      v128.store(at, f64x2.add(f64x2.mul(cosine, upper), f64x2.mul(sine, lower)));
      v128.store(at + step, f64x2.sub(f64x2.mul(cosine, lower), f64x2.mul(sine, upper)));
    }
  }
  const sums = panel + size * step;
  for (let length = 1; length < size; length++) {
    const reflector = matrix + length * rowBytes;
    memory.fill(sums, 0, step);
    for (let row = 0; row < length; row++) addScaled(sums, panel + row * step, valueAt(reflector, row), width);
    for (let row = 0; row < length; row++) addScaled(panel + row * step, sums, -valueAt(reflector, row), width);
  }
}
