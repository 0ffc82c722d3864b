// Reductions across the lanes of a vector, for every kernel.

function greatestFloat(lanes: v128): v128 {
  const halves = f32x4.pmax(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.pmax(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2));
}

function greatestInteger(lanes: v128): i32 {
  const halves = i32x4.max_s(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.max_s(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}

function sumOfFloats(lanes: v128): f32 {
  const halves = f32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function sumOfPair(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1);
}

function sumOfIntegers(lanes: v128): i32 {
  const halves = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

export { greatestFloat, greatestInteger, sumOfFloats, sumOfIntegers, sumOfPair };
