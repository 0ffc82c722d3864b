import { Q15_ONE, type SimulatorKernel } from './kernel.ts';

/** Longer motion blur is drawn at this length. */
export const MAX_BLUR_PX = 256;
/** Even a focused lens spreads a point a little. */
const SHARPEST_PX = 1.4;

export function lensBlurPx(defocusPx: number): number {
  return Math.hypot(SHARPEST_PX, defocusPx);
}

export interface Plane {
  widthPx: number;
  heightPx: number;
}

/**
 * Averages each byte with those after it, over a length that need not be whole, so the picture moves back by
 * (length - 1) / 2. The box is built by doubling, which takes about log2(length) passes.
 */
export function boxBlur(
  { exports }: SimulatorKernel,
  from: number,
  to: number,
  { widthPx, heightPx }: Plane,
  alongX: boolean,
  lengthPx: number,
): void {
  const bytes = widthPx * heightPx;
  const stride = alongX ? 1 : widthPx;
  let reachedPx = 1;
  const extend = (source: number, byPx: number): void => {
    const offset = reachedPx * stride;
    reachedPx += byPx;
    // One under a half, so that ties round both ways and the mean is kept.
    exports.mixBytes(to, to, source + offset, bytes - offset, Math.floor((Q15_ONE * byPx) / reachedPx));
  };
  exports.copyBytes(to, from, bytes);
  for (const bit of Math.floor(lengthPx).toString(2).slice(1)) {
    extend(to, reachedPx);
    if (bit === '1') extend(from, 1);
  }
  if (lengthPx > reachedPx) extend(from, lengthPx - reachedPx);
}

export function defocus(kernel: SimulatorKernel, picture: number, scratch: number, plane: Plane, byPx: number): void {
  boxBlur(kernel, picture, scratch, plane, true, byPx);
  boxBlur(kernel, scratch, picture, plane, false, byPx);
}
