export const CROP_SIDE_PX = 200;

/** Eight bits a channel, red first, rows from the top with no padding. */
export interface RgbImage {
  widthPx: number;
  heightPx: number;
  pixels: Uint8Array;
}
