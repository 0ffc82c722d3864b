export const MONO: i32 = 0;
export const BAYER: i32 = 1;
export const RGB: i32 = 2;

export let frame: usize = 0;
export let width: i32 = 0;
export let height: i32 = 0;
export let layout: i32 = MONO;
/** Where red lies in each Bayer quad. */
export let redX: i32 = 0;
export let redY: i32 = 0;

export function setFrame(address: usize, widthPx: i32, heightPx: i32, pixelLayout: i32, redCorner: i32): void {
  frame = address;
  width = widthPx;
  height = heightPx;
  layout = pixelLayout;
  redX = redCorner & 1;
  redY = redCorner >> 1;
}
