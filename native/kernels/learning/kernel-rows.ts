// Rows of the RBF kernel, made when first asked for and kept in a fixed number of slots.
//
// A row holds K - 1, not K. The weights sum to zero, so the constant changes nothing, but at small gamma,
// where K is nearly 1, it keeps the digits that 32-bit floats would otherwise lose.

export let rowBytes: usize = 0;
let dimensions = 0;
let coordinates: usize = 0;
export let slotCount = 0;
let distanceRows: usize = 0;
let kernelRows: usize = 0;
/** For each point, its slot + 1; for each slot, its point + 1, the gamma of its kernel row, and its last use. */
let slotOfPoint: usize = 0;
let pointOfSlot: usize = 0;
let gammaOfSlot: usize = 0;
let lastRequestOfSlot: usize = 0;
let nextSlot = 0;
let requests: u32 = 0;
let gamma: f32 = 0;

/** `coordinatesAt` holds f32 [dimension][point], padded to `stride` points. All else starts zeroed. */
export function attachRows(
  stride: i32,
  dimensionCount: i32,
  coordinatesAt: usize,
  slots: i32,
  distanceRowsAt: usize,
  kernelRowsAt: usize,
  indexAt: usize,
): void {
  rowBytes = 4 * stride;
  dimensions = dimensionCount;
  coordinates = coordinatesAt;
  slotCount = slots;
  distanceRows = distanceRowsAt;
  kernelRows = kernelRowsAt;
  slotOfPoint = indexAt;
  pointOfSlot = indexAt + rowBytes;
  gammaOfSlot = indexAt + 2 * rowBytes;
  lastRequestOfSlot = indexAt + 3 * rowBytes;
  nextSlot = 0;
  requests = slots;
}

export function setGamma(value: f32): void {
  gamma = value;
}

function fillDistances(point: i32, row: usize): void {
  const length = rowBytes;
  memory.fill(row, 0, length);
  for (let dimension = 0; dimension < dimensions; dimension++) {
    const axis = coordinates + dimension * length;
    const own = v128.load32_splat(axis + 4 * point);
    for (let at: usize = 0; at < length; at += 16) {
      const gap = f32x4.sub(v128.load(axis + at), own);
      v128.store(row + at, f32x4.add(v128.load(row + at), f32x4.mul(gap, gap)));
    }
  }
}

// (2^r - 1) / r on [-1/2, 1/2] to 2e-8, then the lowest power worth computing, and 1.5 * 2^23 + 127:
// adding that rounds to a whole number and leaves a float's exponent field in the low bits.
const CONSTANTS: usize = memory.data<f32>(
  [0.693147188, 0.240226509, 0.055503571, 0.00961805667, 0.00133908674, 0.000154614475, -30, 12583039, 1],
  16,
);

function fillKernel(distances: usize, row: usize): void {
  const toPower = f32x4.splat(-gamma * <f32>Math.LOG2E);
  const c0 = v128.load32_splat(CONSTANTS);
  const c1 = v128.load32_splat(CONSTANTS, 4);
  const c2 = v128.load32_splat(CONSTANTS, 8);
  const c3 = v128.load32_splat(CONSTANTS, 12);
  const c4 = v128.load32_splat(CONSTANTS, 16);
  const c5 = v128.load32_splat(CONSTANTS, 20);
  const lowest = v128.load32_splat(CONSTANTS, 24);
  const rounder = v128.load32_splat(CONSTANTS, 28);
  const one = v128.load32_splat(CONSTANTS, 32);
  const length = rowBytes;
  for (let at: usize = 0; at < length; at += 16) {
    // No power is positive, so as unsigned integers they are ordered by size.
    const power = i32x4.min_u(f32x4.mul(v128.load(distances + at), toPower), lowest);
    const rounded = f32x4.add(power, rounder);
    const r = f32x4.sub(power, f32x4.sub(rounded, rounder));
    const square = f32x4.mul(r, r);
    const low = f32x4.add(f32x4.mul(c1, r), c0);
    const middle = f32x4.add(f32x4.mul(c3, r), c2);
    const high = f32x4.add(f32x4.mul(c5, r), c4);
    const series = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(high, square), middle), square), low);
    const scale = i32x4.shl(rounded, 23);
    v128.store(row + at, f32x4.add(f32x4.mul(series, f32x4.mul(r, scale)), f32x4.sub(scale, one)));
  }
}

/** Takes slots in turn, passing over those in recent use: the solver holds up to six rows, and returns to many. */
function claimSlot(point: i32): i32 {
  while (requests - load<u32>(lastRequestOfSlot + 4 * nextSlot) < <u32>slotCount / 2)
    nextSlot = (nextSlot + 1) % slotCount;
  const slot = nextSlot;
  nextSlot = (nextSlot + 1) % slotCount;
  const evicted = load<i32>(pointOfSlot + 4 * slot) - 1;
  if (evicted >= 0) store<i32>(slotOfPoint + 4 * evicted, 0);
  store<i32>(pointOfSlot + 4 * slot, point + 1);
  store<i32>(slotOfPoint + 4 * point, slot + 1);
  store<f32>(gammaOfSlot + 4 * slot, 0);
  fillDistances(point, distanceRows + slot * rowBytes);
  return slot;
}

export function kernelRow(point: i32): usize {
  let slot = load<i32>(slotOfPoint + 4 * point) - 1;
  if (slot < 0) slot = claimSlot(point);
  store<u32>(lastRequestOfSlot + 4 * slot, ++requests);
  const row = kernelRows + slot * rowBytes;
  if (load<f32>(gammaOfSlot + 4 * slot) != gamma) {
    store<f32>(gammaOfSlot + 4 * slot, gamma);
    fillKernel(distanceRows + slot * rowBytes, row);
  }
  return row;
}
