/** `a` times `weight`, plus `b`. */
function scaleAdd(a: v128, weight: f32, b: v128): v128 {
  return f32x4.add(f32x4.mul(a, f32x4.splat(weight)), b);
}

function offsetBy(a: v128, amount: f32): v128 {
  return f32x4.add(a, f32x4.splat(amount));
}

function scaled(a: v128, weight: f32): v128 {
  return f32x4.mul(a, f32x4.splat(weight));
}

function clampToUnit(a: v128): v128 {
  return f32x4.pmin(f32x4.pmax(a, f32x4.splat(0)), f32x4.splat(1));
}

/** Stores four values as rounded, saturated bytes. */
function storeBytes(address: usize, values: v128): void {
  // Adding 1.5 * 2^23 leaves the rounded value in the low bits, at a fraction of a conversion's cost.
  const whole = i32x4.sub(offsetBy(values, 12582912), i32x4.splat(0x4b400000));
  const words = i16x8.narrow_i32x4_s(whole, whole);
  v128.store32_lane(address, i8x16.narrow_i16x8_u(words, words), 0);
}

// With `export` on each declaration, the compiler warns of passing vectors to the host.
export { clampToUnit, offsetBy, scaleAdd, scaled, storeBytes };
