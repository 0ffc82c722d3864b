// The Cholesky factor L of a symmetric f32 matrix, from which rows can be dropped.
//
// Column j holds zeros down to and including the diagonal, whose inverse is kept apart, so loops run over whole
// vectors. A dropped row has a zero column and a zero inverse, so its unknown comes out as zero.
import { sumOfFloats } from '../common/lanes';

let inverseDiagonal: usize = 0;
let columns: usize = 0;
let columnBytes: usize = 0;
let size = 0;

/** `workAt` is room for `order + 1` columns of `order + 32` f32. */
export function beginFactor(workAt: usize, order: i32): void {
  size = order;
  // An odd number of cache lines, so that a row does not crowd into one set of the cache.
  columnBytes = 64 * (((order + 15) >> 4) | 1) + 64;
  inverseDiagonal = workAt;
  columns = workAt + columnBytes;
}

export function columnAt(index: i32): usize {
  return columns + index * columnBytes;
}

function vectorOf(index: i32): usize {
  return 4 * (index & ~3);
}

function lanesBelow(index: i32): v128 {
  return i32x4.gt_s(i32x4(0, 1, 2, 3), i32x4.splat(index & 3));
}

/** Turns the matrix's column, written at `columnAt(index)` from the diagonal down, into the factor's. */
export function factorColumn(index: i32, leastPivot: f32): void {
  const column = columnAt(index);
  const step = columnBytes;
  const start = vectorOf(index);
  const end: usize = 4 * size;
  v128.store(column + end, f32x4.splat(0));
  for (let at = start; at < end; at += 64) {
    let a = v128.load(column + at);
    let b = v128.load(column + at, 16);
    let c = v128.load(column + at, 32);
    let d = v128.load(column + at, 48);
    const toOwnRow = 4 * index - at;
    for (let earlier = columns + at, last = column + at; earlier < last; earlier += step) {
      const factor = v128.load32_splat(earlier + toOwnRow);
      a = f32x4.sub(a, f32x4.mul(factor, v128.load(earlier)));
      b = f32x4.sub(b, f32x4.mul(factor, v128.load(earlier, 16)));
      c = f32x4.sub(c, f32x4.mul(factor, v128.load(earlier, 32)));
      d = f32x4.sub(d, f32x4.mul(factor, v128.load(earlier, 48)));
    }
    v128.store(column + at, a);
    v128.store(column + at, b, 16);
    v128.store(column + at, c, 32);
    v128.store(column + at, d, 48);
  }
  const pivot = load<f32>(column + 4 * index);
  const inverse: f32 = pivot > leastPivot ? 1 / sqrt(pivot) : 0;
  store<f32>(inverseDiagonal + 4 * index, inverse);
  const scale = f32x4.splat(inverse);
  v128.store(column + start, v128.and(f32x4.mul(v128.load(column + start), scale), lanesBelow(index)));
  for (let at = start + 16; at < end; at += 16) v128.store(column + at, f32x4.mul(v128.load(column + at), scale));
}

/** Replaces `vector`, which is padded with zeros, by the solution of L L' x = vector. */
export function solveFactored(vector: usize): void {
  const end: usize = 4 * size;
  for (let index = 0; index < size; index++) {
    const column = columnAt(index);
    const known = f32x4.splat(load<f32>(vector + 4 * index) * load<f32>(inverseDiagonal + 4 * index));
    for (let at = vectorOf(index); at < end; at += 16) {
      v128.store(vector + at, f32x4.sub(v128.load(vector + at), f32x4.mul(known, v128.load(column + at))));
    }
  }
  for (let index = size - 1; index >= 0; index--) {
    const column = columnAt(index);
    const start = vectorOf(index);
    let sums = f32x4.splat(0);
    for (let at = vectorOf(size - 1); at > start; at -= 16) {
      sums = f32x4.add(sums, f32x4.mul(v128.load(vector + at), v128.load(column + at)));
    }
    const own = v128.load(vector + start);
    const inverse = load<f32>(inverseDiagonal + 4 * index);
    const rest = sumOfFloats(f32x4.add(sums, f32x4.mul(own, v128.load(column + start))));
    const unknown = f32x4.splat((load<f32>(vector + 4 * index) * inverse - rest) * inverse);
    // Storing one lane would stall the load of the whole vector that follows.
    const isOwn = i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(index & 3));
    v128.store(vector + start, v128.bitselect(unknown, own, isOwn));
  }
}

/** Drops a row and its column from the matrix, by rotating that column into the later ones. */
export function dropRow(dropped: i32): void {
  const spare = columnAt(dropped);
  const end: usize = 4 * size;
  store<f32>(inverseDiagonal + 4 * dropped, 0);
  for (let index = dropped + 1; index < size; index++) {
    const column = columnAt(index);
    const inverse = load<f32>(inverseDiagonal + 4 * index);
    const tangent = load<f32>(spare + 4 * index) * inverse;
    const cosine = <f32>1 / sqrt<f32>(1 + tangent * tangent);
    store<f32>(inverseDiagonal + 4 * index, inverse * cosine);
    const cosines = f32x4.splat(cosine);
    const sines = f32x4.splat(tangent * cosine);
    let mask = lanesBelow(index);
    for (let at = vectorOf(index); at < end; at += 16) {
      const kept = v128.load(column + at);
      const extra = v128.and(v128.load(spare + at), mask);
      v128.store(column + at, f32x4.add(f32x4.mul(cosines, kept), f32x4.mul(sines, extra)));
      v128.store(spare + at, f32x4.sub(f32x4.mul(cosines, extra), f32x4.mul(sines, kept)));
      mask = i32x4.splat(-1);
    }
  }
  memory.fill(spare, 0, end);
}
