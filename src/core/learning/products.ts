import type { Block } from '../kernel.ts';
import { learningKernel, paddedCount } from './kernel.ts';
import type { Vector } from './vectors.ts';

/** Vectors reach the kernel in pieces this long: they stay in the cache, and no whole copy is ever made. */
const PIECE_LENGTH = 360;

/** Vectors of one length, read piece by piece. */
export interface VectorSource {
  count: number;
  length: number;
  read(index: number, start: number, piece: Float64Array): void;
}

/** The rows of a table, less `means` if given. */
export function rowsOf(rows: readonly Vector[], means?: Vector): VectorSource {
  const length = rows.at(0)?.length ?? 0;
  const offsets = means ?? new Float64Array(length);
  return {
    count: rows.length,
    length,
    read(index, start, piece) {
      const row = rows[index];
      for (let at = 0; at < piece.length; at++) piece[at] = row[start + at] - offsets[start + at];
    },
  };
}

/** The columns of a table, each less its mean. */
export function columnsOf(rows: readonly Vector[], means: Vector): VectorSource {
  return {
    count: means.length,
    length: rows.length,
    read(index, start, piece) {
      for (let at = 0; at < piece.length; at++) piece[at] = rows[start + at][index] - means[index];
    },
  };
}

/**
 * Every product of a left and a right vector, in rows of `paddedCount(right.count)`, until the kernel's scope ends.
 * Where `left` is `right`, only the lower triangle is made.
 */
export function productBlock(left: VectorSource, right: VectorSource): Block<Float64Array> {
  const kernel = learningKernel();
  const [leftCount, rightCount] = [paddedCount(left.count), paddedCount(right.count)];
  const products = kernel.allocate(Float64Array, leftCount * rightCount);
  for (let start = 0; start < left.length; start += PIECE_LENGTH) {
    const length = Math.min(PIECE_LENGTH, left.length - start);
    const stride = paddedCount(length);
    const copyPieces = (source: VectorSource): number => {
      const { address, view } = kernel.allocate(Float64Array, paddedCount(source.count) * stride);
      for (let index = 0; index < source.count; index++) {
        source.read(index, start, view.subarray(index * stride, index * stride + length));
      }
      return address;
    };
    kernel.scoped(() => {
      const leftAt = copyPieces(left);
      const rightAt = right === left ? leftAt : copyPieces(right);
      kernel.exports.addProducts(leftAt, leftCount, rightAt, rightCount, stride, products.address);
    });
  }
  return products;
}

/** Row i of the result holds the dot product of left vector i with each right one. */
export function productRows(left: VectorSource, right: VectorSource): Float64Array[] {
  const stride = paddedCount(right.count);
  return learningKernel().scoped(() => {
    const { view } = productBlock(left, right);
    return Array.from({ length: left.count }, (_, index) => view.slice(index * stride, index * stride + right.count));
  });
}
