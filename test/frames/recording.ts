import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { seededRandom, type Random } from '#core/random.ts';
import type { RgbImage } from '#shared/image.ts';
import type { Finding } from '#shared/rig/frames.ts';
import { BELT_GREY, noise, TILE_PX } from './belts.ts';

/** A grey lump picture. Values below zero are not lump. */
export interface Sprite {
  name: string;
  sidePx: number;
  greys: Int16Array;
}

export interface Placed extends Sprite {
  /** Its top left corner when the belt has not moved. */
  xPx: number;
  yPx: number;
}

export function readCutouts(folder: string) {
  return globSync('*/*.png', { cwd: folder })
    .sort()
    .map((name) => {
      const decoder = new Transformer(readFileSync(join(folder, name)));
      const { width, height } = decoder.metadataSync();
      return { name, width, height, greyAlpha: decoder.rawPixelsSync() };
    });
}

/** Enlarged 2x, turned at random, and brought within 5% of the belt's brightness. It casts no shadow. */
export function turnedCutout(
  { name, width, height, greyAlpha }: ReturnType<typeof readCutouts>[number],
  random: Random,
) {
  const angle = 2 * Math.PI * random();
  const [cos, sin] = [Math.cos(angle) / 2, Math.sin(angle) / 2];
  const sidePx = Math.ceil(2 * Math.hypot(width, height));
  const greys = new Int16Array(sidePx ** 2).fill(-1);
  let [sum, count] = [0, 0];
  for (let at = 0; at < greys.length; at++) {
    const [dx, dy] = [(at % sidePx) - sidePx / 2, Math.floor(at / sidePx) - sidePx / 2];
    const x = width / 2 + cos * dx + sin * dy;
    const y = height / 2 - sin * dx + cos * dy;
    if (x < 0 || y < 0 || x > width - 1 || y > height - 1) continue;
    let [grey, alpha] = [0, 0];
    for (let corner = 0; corner < 4; corner++) {
      const weight = (corner & 1 ? x % 1 : 1 - (x % 1)) * (corner & 2 ? y % 1 : 1 - (y % 1));
      const from = 2 * (((y | 0) + (corner >> 1)) * width + (x | 0) + (corner & 1));
      if (!(greyAlpha[from + 1] > 127)) continue;
      grey += weight * greyAlpha[from];
      alpha += weight;
    }
    if (alpha < 0.5) continue;
    sum += greys[at] = Math.round(grey / alpha);
    count++;
  }
  const gain = (BELT_GREY * (0.95 + 0.1 * random()) * count) / sum;
  return { name, sidePx, greys: greys.map((grey) => (grey < 0 ? -1 : Math.round(grey * gain))) };
}

/** A round lump as bright as the belt, rough at the scales `grainPx` and four times that. */
export function disc(diameterPx: number, random: Random, grainPx = 4): Sprite {
  const [fine, coarse] = [noise(random, grainPx, grainPx, 512), noise(random, 4 * grainPx, 4 * grainPx, 512)];
  const greys = new Int16Array(diameterPx ** 2).map((_, at) => {
    const [x, y] = [at % diameterPx, Math.floor(at / diameterPx)];
    const grey = BELT_GREY + 16 * (fine[y * 512 + x] + coarse[y * 512 + x]);
    return Math.hypot(x - diameterPx / 2, y - diameterPx / 2) < diameterPx / 2 ? Math.max(1, grey) : -1;
  });
  return { name: `disc ${diameterPx}`, sidePx: diameterPx, greys };
}

/** The side of the largest upright square of lump. */
export function largestSquarePx({ sidePx, greys }: Sprite) {
  const sides = new Int16Array(greys.length);
  let largest = 0;
  for (let at = sidePx + 1; at < greys.length; at++) {
    if (greys[at] >= 0) sides[at] = 1 + Math.min(sides[at - 1], sides[at - sidePx], sides[at - sidePx - 1]);
    largest = Math.max(largest, sides[at]);
  }
  return largest;
}

/** Lays sprites out in rows across a belt that runs to the right, all beginning left of the view. */
export function inRows(sprites: Sprite[], beltWidthPx: number, random: Random): Placed[] {
  let [rightPx, yPx, rowPx] = [-50, 0, 0];
  return sprites.map((sprite) => {
    if (yPx + sprite.sidePx + 80 > beltWidthPx) [rightPx, yPx, rowPx] = [rightPx - rowPx - 40, 0, 0];
    const stagger = Math.floor(150 * random());
    const placed = { ...sprite, xPx: rightPx - sprite.sidePx - stagger, yPx: yPx + 40 + Math.floor(20 * random()) };
    yPx = placed.yPx + sprite.sidePx;
    rowPx = Math.max(rowPx, sprite.sidePx + stagger);
    return placed;
  });
}

/** Lumps on a belt that runs to the right, under a lens that darkens the corners, with sensor noise. */
export class Recording {
  readonly #random = seededRandom(1);
  readonly #noise: Int8Array;
  readonly #lighting: Float32Array;

  constructor(
    readonly tile: Float32Array,
    readonly lumps: Placed[],
    readonly widthPx = 2448,
    readonly heightPx = 2048,
  ) {
    this.#noise = new Int8Array(65_536 + widthPx).map(() => Math.round(5 * (this.#random() - this.#random())));
    this.#lighting = new Float32Array(widthPx * heightPx).map((_, at) => {
      const [x, y] = [(at % widthPx) / widthPx - 0.5, at / widthPx / heightPx - 0.5];
      return 1 - 0.5 * (x * x + y * y) + 0.1 * y;
    });
  }

  /** How far the belt must run to carry the last lump out of view. */
  get lengthPx() {
    return this.widthPx - Math.min(0, ...this.lumps.map((lump) => lump.xPx));
  }

  greysAt(travelPx: number, gain = 1) {
    const { widthPx, heightPx, tile } = this;
    const [lighting, sensorNoise] = [this.#lighting, this.#noise];
    const greys = new Uint8ClampedArray(widthPx * heightPx);
    const inView = this.lumps.filter(({ xPx, sidePx }) => xPx + travelPx < widthPx && xPx + travelPx + sidePx > 0);
    const line = new Float32Array(widthPx);
    for (let y = 0; y < heightPx; y++) {
      for (let x = 0; x < widthPx; x++) line[x] = tile[y * TILE_PX + ((x - travelPx) & (TILE_PX - 1))];
      for (const { xPx, yPx, sidePx, greys: sprite } of inView) {
        if (y < yPx || y >= yPx + sidePx) continue;
        const [left, start] = [xPx + travelPx, (y - yPx) * sidePx - xPx - travelPx];
        for (let x = Math.max(0, left); x < Math.min(widthPx, left + sidePx); x++) {
          if (sprite[start + x] >= 0) line[x] = sprite[start + x];
        }
      }
      const noiseAt = Math.floor(this.#random() * 65_536);
      for (let x = 0, at = y * widthPx; x < widthPx; x++, at++) {
        greys[at] = line[x] * lighting[at] * gain + sensorNoise[noiseAt + x];
      }
    }
    return new Uint8Array(greys.buffer);
  }

  imageAt(travelPx: number): RgbImage {
    const greys = this.greysAt(travelPx);
    const pixels = new Uint8Array(3 * greys.length);
    for (let at = 0; at < greys.length; at++) pixels[3 * at] = pixels[3 * at + 1] = pixels[3 * at + 2] = greys[at];
    return { widthPx: this.widthPx, heightPx: this.heightPx, pixels };
  }

  /** The lump under a point of the frame taken at `travelPx`. */
  lumpAt(travelPx: number, x: number, y: number) {
    return this.lumps.find((lump) => covers(lump, x - travelPx, y));
  }

  /** Which lump a finding shows, and how many of its crop's pixels are not that lump. */
  truthOf(finding: Finding, travelPx: number) {
    const { xPx, yPx } = finding.verdict === 'accepted' ? finding.cropCentre : finding.centre;
    const lump = this.lumpAt(travelPx, Math.round(xPx), Math.round(yPx));
    let beltPixels = 0;
    for (let at = 0; finding.verdict === 'accepted' && at < 200 * 200; at++) {
      const [x, y] = [Math.round(xPx) - 100 + (at % 200), Math.round(yPx) - 100 + Math.floor(at / 200)];
      if (!lump || !covers(lump, x - travelPx, y)) beltPixels++;
    }
    return { finding, lump, beltPixels };
  }
}

function covers({ xPx, yPx, sidePx, greys }: Placed, x: number, y: number) {
  return x >= xPx && x < xPx + sidePx && greys[(y - yPx) * sidePx + x - xPx] >= 0;
}
