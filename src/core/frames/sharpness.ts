import type { RgbImage } from '#shared/image.ts';

/** Green summed over blocks of `blockPx`, divided back to grey levels. */
function reduced({ pixels, widthPx }: RgbImage, blockPx: number): Float32Array {
  const side = Math.floor(widthPx / blockPx);
  const blocks = new Float32Array(side * side);
  for (let y = 0; y < side * blockPx; y++) {
    const start = Math.floor(y / blockPx) * side;
    for (let x = 0; x < side * blockPx; x++) blocks[start + ((x / blockPx) | 0)] += pixels[3 * (y * widthPx + x) + 1];
  }
  return blocks.map((sum) => sum / blockPx ** 2);
}

/** The mean square of a filter over a square picture. `taps` are [across, down, weight]. */
function energy(blocks: Float32Array, taps: number[][]): number {
  const side = Math.sqrt(blocks.length);
  const offsets = taps.map(([across, down]) => down * side + across);
  const weights = taps.map((tap) => tap[2]);
  let sum = 0;
  for (let y = 0; y < side - 2; y++) {
    for (let at = y * side; at < (y + 1) * side - 2; at++) {
      let response = 0;
      for (let tap = 0; tap < offsets.length; tap++) response += weights[tap] * blocks[at + offsets[tap]];
      sum += response * response;
    }
  }
  return sum / (side - 2) ** 2;
}

const CURVE = [1, -2, 1];
const ACROSS = CURVE.map((weight, step) => [step, 0, weight]);
const DOWN = CURVE.map((weight, step) => [0, step, weight]);
/** Answers to noise but hardly to a blurred picture (Immerkaer's estimator). */
const NOISE = CURVE.flatMap((a, across) => CURVE.map((b, down) => [across, down, a * b]));

/**
 * Detail at 4 pixels as a share of detail at 8, in the worse of the two directions, with sensor noise taken out.
 * Rock is about equally rough at both scales, whatever its contrast; defocus and motion remove the finer one first.
 */
export function sharpnessOf(crop: RgbImage): number {
  const [by2, by4, by8] = [2, 4, 8].map((blockPx) => reduced(crop, blockPx));
  const noiseBy2 = energy(by2, NOISE) / 6;
  const shareAlong = (taps: number[][]): number =>
    Math.sqrt(Math.max(0, energy(by4, taps) - noiseBy2 / 4) / Math.max(1e-6, energy(by8, taps) - noiseBy2 / 16));
  return Math.min(shareAlong(ACROSS), shareAlong(DOWN));
}
