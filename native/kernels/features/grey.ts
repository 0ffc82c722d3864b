// BT.601 in fifteen bits, as OpenCV rounds it.
const RED: i16 = 9798;
const GREEN: i16 = 19235;
const BLUE: i16 = 3735;

function greyOfFour(rgb: usize, redGreenOrder: v128, blueOrder: v128, redGreenWeights: v128, blueWeights: v128): v128 {
  const pixels = v128.load(rgb);
  const sum = i32x4.add(
    i32x4.dot_i16x8_s(i8x16.swizzle(pixels, redGreenOrder), redGreenWeights),
    i32x4.dot_i16x8_s(i8x16.swizzle(pixels, blueOrder), blueWeights),
  );
  return i32x4.shr_u(i32x4.add(sum, i32x4.splat(1 << 14)), 15);
}

export function rgbToGrey(rgb: usize, grey: usize, pixelCount: i32): void {
  const redGreenOrder = i8x16(0, -1, 1, -1, 3, -1, 4, -1, 6, -1, 7, -1, 9, -1, 10, -1);
  const blueOrder = i8x16(2, -1, -1, -1, 5, -1, -1, -1, 8, -1, -1, -1, 11, -1, -1, -1);
  const redGreenWeights = i16x8(RED, GREEN, RED, GREEN, RED, GREEN, RED, GREEN);
  const blueWeights = i32x4.splat(BLUE);
  for (let pixel = 0; pixel < pixelCount; pixel += 4) {
    const values = greyOfFour(rgb + 3 * pixel, redGreenOrder, blueOrder, redGreenWeights, blueWeights);
    const halves = i16x8.narrow_i32x4_u(values, values);
    v128.store32_lane(grey + pixel, i8x16.narrow_i16x8_u(halves, halves), 0);
  }
}

/** Copies a square image into one `margin` larger on every side, repeating its edge pixels. */
export function padEdges(image: usize, padded: usize, side: i32, margin: i32): void {
  const paddedSide = side + 2 * margin;
  for (let y = 0; y < paddedSide; y++) {
    const from = image + min(max(y - margin, 0), side - 1) * side;
    const to = padded + y * paddedSide;
    memory.copy(to + margin, from, side);
    for (let x = 0; x < margin; x++) {
      store<u8>(to + x, load<u8>(from));
      store<u8>(to + margin + side + x, load<u8>(from + side - 1));
    }
  }
}
