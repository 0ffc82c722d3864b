/** The side of the smooth noise tile. Every tile wraps round, and its side is a power of two. */
export const SWELL_SIDE = 256;

export function texel(tile: usize, side: i32, x: i32, y: i32): usize {
  return tile + <usize>(((y & (side - 1)) * side + (x & (side - 1))) << 2);
}

export function sampleSwell(swell: usize, x: f32, y: f32): f32 {
  const left = floor<f32>(x);
  const top = floor<f32>(y);
  const column = <i32>left;
  const row = <i32>top;
  const a = load<f32>(texel(swell, SWELL_SIDE, column, row));
  const b = load<f32>(texel(swell, SWELL_SIDE, column, row + 1));
  const upper = a + (load<f32>(texel(swell, SWELL_SIDE, column + 1, row)) - a) * (x - left);
  const lower = b + (load<f32>(texel(swell, SWELL_SIDE, column + 1, row + 1)) - b) * (x - left);
  return upper + (lower - upper) * (y - top);
}

/** White noise of unit variance. */
function whiteNoise(key: u32): f32 {
  let hash = key * 0x9e3779b1;
  hash = (hash ^ (hash >>> 15)) * 0x85ebca6b;
  hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
  return <f32>(<i32>(hash & 0xffff) + <i32>(hash >>> 16) - 0xffff) * <f32>(2.449 / 0xffff);
}

/** One row of a noise tile: the tile of half its side, enlarged, plus one more octave. */
export function refineNoiseRow(tile: usize, coarse: usize, side: i32, y: i32, amplitude: f32, seed: u32): void {
  const half = side >> 1;
  const near = y >> 1;
  const far = near + (y & 1) * 2 - 1;
  for (let x = 0; x < side; x++) {
    const own = x >> 1;
    const other = own + (x & 1) * 2 - 1;
    const enlarged: f32 =
      0.5625 * load<f32>(texel(coarse, half, own, near)) +
      0.1875 * (load<f32>(texel(coarse, half, other, near)) + load<f32>(texel(coarse, half, own, far))) +
      0.0625 * load<f32>(texel(coarse, half, other, far));
    store<f32>(texel(tile, side, x, y), enlarged + amplitude * whiteNoise(seed + y * side + x));
  }
}

function toByte(value: f32): i32 {
  return max(-127, min(127, <i32>(value * 127))) & 255;
}

/**
 * Breaks one flake out of the chip tile: a ragged four-sided scar with a hollow, tilted floor.
 * A chip texel is four signed bytes: slope in x, slope in y, tone, and how deep in a crack it lies.
 */
export function stampChip(
  chips: usize,
  grain: usize,
  side: i32,
  centreX: i32,
  centreY: i32,
  radius: f32,
  skewX: f32,
  skewY: f32,
  slopeX: f32,
  slopeY: f32,
  tone: f32,
  crack: f32,
): void {
  const reach = <i32>(radius * 1.4);
  const perRadius: f32 = 1 / radius;
  const raggedness = sqrt<f32>(radius) * 0.42;
  const toneBits = toByte(tone) << 16;
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const lengthwise = <f32>x + skewX * <f32>y;
      const crosswise: f32 = 1.5 * (<f32>y + skewY * <f32>x);
      const fromCentre = max<f32>(abs<f32>(lengthwise), abs<f32>(crosswise));
      const depth = radius - fromCentre + raggedness * load<f32>(texel(grain, side, centreX + x, centreY + y));
      if (depth < 0) continue;
      const bowl: f32 = 0.22 * perRadius;
      const inCrack = depth < 2.2 && lengthwise * skewY + crosswise * skewX > 0;
      store<i32>(
        texel(chips, side, centreX + x, centreY + y),
        toByte(slopeX + bowl * <f32>x) |
          (toByte(slopeY + bowl * <f32>y) << 8) |
          toneBits |
          (inCrack ? toByte(crack) << 24 : 0),
      );
    }
  }
}
