/** Lays part of a sprite's row over a row of the scene. Even and odd pixels each have a tint, in 1/128. */
export function overlayRow(row: usize, light: usize, cover: usize, count: usize, evenTint: i32, oddTint: i32): void {
  const tint = i32x4.splat(evenTint | (oddTint << 16));
  for (let x: usize = 0; x < count; x += 8) {
    const hidden = v128.load8x8_u(cover + x);
    const showing = i16x8.sub(i16x8.splat(256), i16x8.add(hidden, i16x8.shr_u(hidden, 7)));
    const behind = i16x8.shr_u(i16x8.add(i16x8.mul(v128.load8x8_u(row + x), showing), i16x8.splat(128)), 8);
    const own = i16x8.shr_u(i16x8.add(i16x8.mul(v128.load8x8_u(light + x), tint), i16x8.splat(64)), 7);
    const sum = i16x8.add(behind, own);
    v128.store64_lane(row + x, i8x16.narrow_i16x8_u(sum, sum), 0);
  }
}

/**
 * Turns a row of the scene into sensor values. The signal, in 1/32 of a grey level, is the scene times 128, times
 * each column's Q15 gain, times the row's Q15 gain, times `boost`. The spread of its noise is the lower of two lines
 * in the signal, which together follow a square root; `noise` holds normal deviates times 4096.
 */
export function developRow(
  to: usize,
  scene: usize,
  count: usize,
  columnGains: usize,
  rowGainQ15: i32,
  boost: i32,
  noise: usize,
  darkSpread: i32,
  darkSlopeQ15: i32,
  brightSpread: i32,
  brightSlopeQ15: i32,
  black: i32,
): void {
  const rowGain = i16x8.splat(<i16>rowGainQ15);
  const boosts = i16x8.splat(<i16>boost);
  const ceiling = i16x8.splat(<i16>(32767 / boost));
  const darkBase = i16x8.splat(<i16>darkSpread);
  const darkSlope = i16x8.splat(<i16>darkSlopeQ15);
  const brightBase = i16x8.splat(<i16>brightSpread);
  const brightSlope = i16x8.splat(<i16>brightSlopeQ15);
  const blackAndHalf = i16x8.splat(<i16>(black + 16));
  for (let x: usize = 0; x < count; x += 8) {
    const lit = i16x8.q15mulr_sat_s(i16x8.shl(v128.load8x8_u(scene + x), 7), v128.load(columnGains + (x << 1)));
    const signal = i16x8.mul(i16x8.min_s(i16x8.q15mulr_sat_s(lit, rowGain), ceiling), boosts);
    const spread = i16x8.min_s(
      i16x8.add_sat_s(darkBase, i16x8.q15mulr_sat_s(signal, darkSlope)),
      i16x8.add_sat_s(brightBase, i16x8.q15mulr_sat_s(signal, brightSlope)),
    );
    const noisy = i16x8.add_sat_s(signal, i16x8.q15mulr_sat_s(spread, v128.load(noise + (x << 1))));
    const value = i16x8.shr_s(i16x8.add_sat_s(noisy, blackAndHalf), 5);
    v128.store64_lane(to + x, i8x16.narrow_i16x8_u(value, value), 0);
  }
}

/** Copies a row of one colour into every third byte. */
export function interleaveRow(to: usize, from: usize, count: usize): void {
  for (let x: usize = 0; x < count; x++) store<u8>(to + 3 * x, load<u8>(from + x));
}
