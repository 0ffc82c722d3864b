function withBit(codes: v128, isSet: v128, bit: i32): v128 {
  return v128.or(codes, v128.and(isSet, i8x16.splat(<i8>((<i32>1) << bit))));
}

function atLeast(neighbour: usize, centre: v128): v128 {
  return i8x16.ge_u(v128.load(neighbour), centre);
}

/** The 3x3 operator, read clockwise from the top left, which is the highest bit. Leaves out the outer pixel. */
export function basicLbpCodes(grey: usize, side: i32, codes: usize): void {
  const inner = side - 2;
  for (let y = 0; y < inner; y++) {
    for (let x = 0; x < inner; x += 16) {
      const at = grey + (y + 1) * side + x + 1;
      const centre = v128.load(at);
      let code = withBit(i8x16.splat(0), atLeast(at - side - 1, centre), 7);
      code = withBit(code, atLeast(at - side, centre), 6);
      code = withBit(code, atLeast(at - side + 1, centre), 5);
      code = withBit(code, atLeast(at + 1, centre), 4);
      code = withBit(code, atLeast(at + side + 1, centre), 3);
      code = withBit(code, atLeast(at + side, centre), 2);
      code = withBit(code, atLeast(at + side - 1, centre), 1);
      v128.store(codes + y * inner + x, withBit(code, atLeast(at - 1, centre), 0));
    }
  }
}

/**
 * Sets `bit` where the bilinear sample on one diagonal is at least the centre. Twice their difference is
 * a + b sqrt(2) for whole numbers a and b, whose sign is exactly that of a|a| + 2b|b|.
 */
function addDiagonal(grey: usize, side: i32, radius: i32, stepX: i32, stepY: i32, bit: i32, codes: usize): void {
  const whole = <i32>(radius * Math.SQRT1_2);
  const aEdges = i16x8.splat(<i16>(-2 * whole));
  const aTwist = i16x8.splat(<i16>(radius * radius + 2 * whole * whole));
  const bEdges = i16x8.splat(<i16>radius);
  const bTwist = i16x8.splat(<i16>(-2 * whole * radius));
  const bitValue = i8x16.splat(<i8>((<i32>1) << bit));
  const inner = side - 2 * radius;
  for (let y = 0; y < inner; y++) {
    for (let next = 0; next < inner; next += 8) {
      const x = min(next, inner - 8);
      const at = grey + (y + radius) * side + x + radius;
      const corner = at + whole * (stepX + stepY);
      const near = v128.load8x8_u(corner);
      const sides = i16x8.add(v128.load8x8_u(corner + stepX), v128.load8x8_u(corner + stepY));
      const edges = i16x8.sub(sides, i16x8.add(near, near));
      const twist = i16x8.sub(i16x8.add(near, v128.load8x8_u(corner + stepX + stepY)), sides);
      const rise = i16x8.sub(near, v128.load8x8_u(at));
      const a = i16x8.add(i16x8.add(rise, rise), i16x8.add(i16x8.mul(aEdges, edges), i16x8.mul(aTwist, twist)));
      const b = i16x8.add(i16x8.mul(bEdges, edges), i16x8.mul(bTwist, twist));
      const aSize = i16x8.abs(a);
      const bSize = i16x8.abs(i16x8.add(b, b));
      const low = i32x4.dot_i16x8_s(
        i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11),
        i16x8.shuffle(aSize, bSize, 0, 8, 1, 9, 2, 10, 3, 11),
      );
      const high = i32x4.dot_i16x8_s(
        i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15),
        i16x8.shuffle(aSize, bSize, 4, 12, 5, 13, 6, 14, 7, 15),
      );
      const signs = i16x8.narrow_i32x4_s(low, high);
      const below = i8x16.lt_s(i8x16.narrow_i16x8_s(signs, signs), i8x16.splat(0));
      const code = codes + y * inner + x;
      v128.store64_lane(code, v128.or(v128.load64_zero(code), v128.andnot(bitValue, below)), 0);
    }
  }
}

/** Bit p is the point at p eighths (or quarters) of a turn anticlockwise from the right. Leaves out `radius` pixels. */
export function circularLbpCodes(grey: usize, side: i32, points: i32, radius: i32, codes: usize): void {
  const inner = side - 2 * radius;
  const quarter = points / 4;
  for (let y = 0; y < inner; y++) {
    for (let x = 0; x < inner; x += 16) {
      const at = grey + (y + radius) * side + x + radius;
      const centre = v128.load(at);
      let code = withBit(i8x16.splat(0), atLeast(at + radius, centre), 0);
      code = withBit(code, atLeast(at - radius * side, centre), quarter);
      code = withBit(code, atLeast(at - radius, centre), 2 * quarter);
      v128.store(codes + y * inner + x, withBit(code, atLeast(at + radius * side, centre), 3 * quarter));
    }
  }
  if (points == 4) return;
  addDiagonal(grey, side, radius, 1, -side, 1, codes);
  addDiagonal(grey, side, radius, -1, -side, 3, codes);
  addDiagonal(grey, side, radius, -1, side, 5, codes);
  addDiagonal(grey, side, radius, 1, side, 7, codes);
}
