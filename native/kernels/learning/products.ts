/** products[i][j] = left[i] . right[j], in f64. Rows have an even `length`. */
export function dotProducts(
  left: usize,
  leftCount: i32,
  right: usize,
  rightCount: i32,
  length: i32,
  products: usize,
): void {
  const rowBytes: usize = 8 * length;
  const symmetric = left == right;
  for (let i = 0; i < leftCount; i++) {
    const a = left + i * rowBytes;
    for (let j = symmetric ? i : 0; j < rightCount; j++) {
      const b = right + j * rowBytes;
      let sums = f64x2.splat(0);
      for (let at: usize = 0; at < rowBytes; at += 16) {
        sums = f64x2.add(sums, f64x2.mul(v128.load(a + at), v128.load(b + at)));
      }
      const product = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
      store<f64>(products + 8 * (i * rightCount + j), product);
      if (symmetric) store<f64>(products + 8 * (j * rightCount + i), product);
    }
  }
}
