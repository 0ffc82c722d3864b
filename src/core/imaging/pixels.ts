import type { RgbImage } from '#shared/image.ts';

export function toRgba({ pixels }: RgbImage): Uint8Array {
  const rgba = new Uint8Array((pixels.length / 3) * 4);
  for (let from = 0, to = 0; from < pixels.length; from += 3, to += 4) {
    rgba[to] = pixels[from];
    rgba[to + 1] = pixels[from + 1];
    rgba[to + 2] = pixels[from + 2];
    rgba[to + 3] = 255;
  }
  return rgba;
}

/** Eight-bit samples of grey or RGB, with or without alpha, as RGB. Alpha is dropped. */
export function toRgbPixels(samples: Uint8Array, channels: number): Uint8Array {
  if (channels === 3) return new Uint8Array(samples);
  const step = channels > 2 ? 1 : 0;
  const rgb = new Uint8Array((samples.length / channels) * 3);
  for (let from = 0, to = 0; to < rgb.length; from += channels, to += 3) {
    rgb[to] = samples[from];
    rgb[to + 1] = samples[from + step];
    rgb[to + 2] = samples[from + 2 * step];
  }
  return rgb;
}

export function centreSquare(image: RgbImage): RgbImage {
  if (image.widthPx === image.heightPx) return image;
  const sidePx = Math.min(image.widthPx, image.heightPx);
  const leftPx = (image.widthPx - sidePx) >> 1;
  const topPx = (image.heightPx - sidePx) >> 1;
  const pixels = new Uint8Array(sidePx * sidePx * 3);
  for (let row = 0; row < sidePx; row++) {
    const start = ((topPx + row) * image.widthPx + leftPx) * 3;
    pixels.set(image.pixels.subarray(start, start + sidePx * 3), row * sidePx * 3);
  }
  return { widthPx: sidePx, heightPx: sidePx, pixels };
}
