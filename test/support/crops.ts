import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync } from '#formats/image.ts';
import { REAL_DATA } from './folders.ts';

export function cropOf(valueAt: (x: number, y: number, channel: number) => number) {
  const pixels = new Uint8Array(200 * 600);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = valueAt(Math.floor(at / 3) % 200, Math.floor(at / 600), at % 3);
  return { widthPx: 200, heightPx: 200, pixels };
}

/** Waves under noise, in a colour, grain and contrast that the seed draws. */
export function colourCrop(seed: number) {
  const random = seededRandom(seed);
  const [across, down, waves, noise] = [random(), random(), 30 * random(), 60 * random()];
  const tint = [0, 1, 2].map(() => 30 + 120 * random());
  return cropOf((x, y, channel) => tint[channel] + waves * Math.sin(across * x + down * y) + noise * random());
}

/** The top left 200x200 of each picture in a folder of the real data, repeating the edge of a smaller one. */
export function realCrops(folder: string) {
  return readdirSync(join(REAL_DATA!, folder)).map((file) => {
    const { widthPx, heightPx, pixels } = decodeImageSync(readFileSync(join(REAL_DATA!, folder, file)));
    return cropOf(
      (x, y, channel) => pixels[3 * (Math.min(y, heightPx - 1) * widthPx + Math.min(x, widthPx - 1)) + channel],
    );
  });
}

const random = seededRandom(1);
/** Full of ties, and of the largest differences that sums must hold. */
export const EXTREME_CROPS = [
  cropOf(() => 0),
  cropOf(() => 255),
  cropOf((x, y) => 255 * ((x + y) & 1)),
  cropOf((x, _y, channel) => 255 * ((x >> 3) & 1 & channel)),
  cropOf((x, y) => (x + y) >> 1),
  cropOf(() => 255 * Math.round(random())),
  cropOf(() => 4 * random()),
];
