import { sumOfPair } from '../common/lanes';

/** This many right rows stay in the cache while all the left rows pass by. */
const BLOCK_ROWS = 64;

function addPair(target: usize, first: v128, second: v128): void {
  store<f64>(target, load<f64>(target) + sumOfPair(first));
  store<f64>(target, load<f64>(target, 8) + sumOfPair(second), 8);
}

/** Four left rows by two right rows, which keeps the adders busy and still fits in the registers. */
function addTile(left: usize, right: usize, rowBytes: usize, out: usize, outRowBytes: usize): void {
  let a0 = f64x2.splat(0);
  let b0 = f64x2.splat(0);
  let a1 = f64x2.splat(0);
  let b1 = f64x2.splat(0);
  let a2 = f64x2.splat(0);
  let b2 = f64x2.splat(0);
  let a3 = f64x2.splat(0);
  let b3 = f64x2.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const a = v128.load(right + at);
    const b = v128.load(right + rowBytes + at);
    let value = v128.load(left + at);
    a0 = f64x2.add(a0, f64x2.mul(value, a));
    b0 = f64x2.add(b0, f64x2.mul(value, b));
    value = v128.load(left + rowBytes + at);
    a1 = f64x2.add(a1, f64x2.mul(value, a));
    b1 = f64x2.add(b1, f64x2.mul(value, b));
    value = v128.load(left + 2 * rowBytes + at);
    a2 = f64x2.add(a2, f64x2.mul(value, a));
    b2 = f64x2.add(b2, f64x2.mul(value, b));
    value = v128.load(left + 3 * rowBytes + at);
    a3 = f64x2.add(a3, f64x2.mul(value, a));
    b3 = f64x2.add(b3, f64x2.mul(value, b));
  }
  addPair(out, a0, b0);
  addPair(out + outRowBytes, a1, b1);
  addPair(out + 2 * outRowBytes, a2, b2);
  addPair(out + 3 * outRowBytes, a3, b3);
}

/**
 * products[i][j] += left[i] . right[j], in f64. The counts are multiples of four, and `length` is even.
 * Where `left` is `right`, only the lower triangle is complete.
 */
export function addProducts(
  left: usize,
  leftCount: i32,
  right: usize,
  rightCount: i32,
  length: i32,
  products: usize,
): void {
  const rowBytes: usize = 8 * length;
  for (let block = 0; block < rightCount; block += BLOCK_ROWS) {
    const blockEnd = min(block + BLOCK_ROWS, rightCount);
    for (let i = 0; i < leftCount; i += 4) {
      const end = left == right ? min(blockEnd, i + 4) : blockEnd;
      for (let j = block; j < end; j += 2) {
        addTile(
          left + i * rowBytes,
          right + j * rowBytes,
          rowBytes,
          products + 8 * (i * rightCount + j),
          8 * rightCount,
        );
      }
    }
  }
}
