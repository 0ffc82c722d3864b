export function copyBytes(to: usize, from: usize, count: usize): void {
  memory.copy(to, from, count);
}

/** Moves `a` towards `b` by a Q15 weight. `to` may be `a` if `b` does not lie before it. */
export function mixBytes(to: usize, a: usize, b: usize, count: usize, weightQ15: i32): void {
  const weight = i16x8.splat(<i16>weightQ15);
  for (let i: usize = 0; i < count; i += 8) {
    const first = v128.load8x8_u(a + i);
    const mixed = i16x8.add(first, i16x8.q15mulr_sat_s(i16x8.sub(v128.load8x8_u(b + i), first), weight));
    v128.store64_lane(to + i, i8x16.narrow_i16x8_u(mixed, mixed), 0);
  }
}
