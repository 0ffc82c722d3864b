import { randomBetween, seededRandom } from '#core/random.ts';

const SIDE = 200;
export const FOREIGN_KINDS = ['wood', 'metal', 'plastic', 'dirty lens'] as const;

/** Smooth noise in [-1, 1], whose blobs are about one unit wide. */
function noise(random) {
  const lattice = Array.from({ length: 64 * 64 }, () => 2 * random() - 1);
  const at = (x, y) => lattice[(y & 63) * 64 + (x & 63)];
  const blend = (a, b, t) => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const row = (line) => blend(at(left, line), at(left + 1, line), x - left);
    return blend(row(top), row(top + 1), y - top);
  };
}

/** `shade` takes a place along and across a grain that lies at any angle. */
function paint(random, tint, shade) {
  const angle = Math.PI * random();
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const pixels = new Uint8ClampedArray(SIDE * SIDE * 3);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const level = shade(x * cos + y * sin, y * cos - x * sin);
    for (let channel = 0; channel < 3; channel++) pixels[3 * at + channel] = level * tint[channel];
  }
  return { widthPx: SIDE, heightPx: SIDE, pixels: new Uint8Array(pixels.buffer) };
}

/** Two passes of a box each way, then a veil of scattered light. */
export function throughDirtyLens(crop, radiusPx, veilShare) {
  let values = Float32Array.from(crop.pixels);
  for (let pass = 0; pass < 4; pass++) {
    const transposed = new Float32Array(values.length);
    for (let line = 0; line < 3 * SIDE; line++) {
      const [y, channel] = [Math.floor(line / 3), line % 3];
      const at = (x) => values[3 * (y * SIDE + Math.min(SIDE - 1, Math.max(0, x))) + channel];
      let sum = 0;
      for (let x = -radiusPx; x < radiusPx; x++) sum += at(x);
      for (let x = 0; x < SIDE; x++) {
        sum += at(x + radiusPx);
        transposed[3 * (x * SIDE + y) + channel] = sum / (2 * radiusPx + 1);
        sum -= at(x - radiusPx);
      }
    }
    values = transposed;
  }
  return { ...crop, pixels: Uint8Array.from(values, (value) => Math.round(value + veilShare * (110 - value))) };
}

/**
 * A drawn stand-in for something that is neither coal nor rock. With `isGrey` it has no colour to give it away, and
 * like the photographs it has no detail finer than about 3 px. A dirty lens is put in front of `lump`.
 */
export function foreignCrop(kind, seed, lump, isGrey = false) {
  const random = seededRandom(seed);
  const between = (low, high) => randomBetween(low, high, random);
  const [coarse, fine] = [noise(random), noise(random)];
  const tint = (colour) => (isGrey ? [1, 1, 1] : colour);
  if (kind === 'dirty lens') return throughDirtyLens(lump, Math.round(between(2, 7)), between(0.15, 0.5));
  if (kind === 'wood') {
    const [level, ringPx, depth] = [between(70, 170), between(12, 40), between(0.1, 0.3)];
    return paint(random, tint([1.2, 1, between(0.55, 0.8)]), (along, across) => {
      const rings = Math.sin((2 * Math.PI * across) / ringPx + 2.5 * coarse(along / 120, across / 50));
      return level * (1 + depth * rings + 0.1 * fine(along / 40, across / 3) + 0.03 * coarse(along / 4, across / 4));
    });
  }
  if (kind === 'metal') {
    const [level, glarePx, glare] = [between(70, 190), between(-60, 60), between(20, 120)];
    return paint(random, tint([0.97, 1, 1.05]), (along, across) => {
      const sheen = glare * Math.exp(-(((across - glarePx) / 45) ** 2));
      return level * (1 + 0.08 * fine(along / 90, across / 3) + 0.02 * coarse(along / 4, across / 4)) + sheen;
    });
  }
  const [level, creasePx] = [between(40, 210), between(40, 110)];
  return paint(random, tint([between(0.3, 1.3), between(0.3, 1.3), between(0.3, 1.3)]), (along, across) => {
    const crease = Math.abs(coarse(along / creasePx, across / creasePx));
    return level * (0.85 + 0.35 * crease + 0.01 * fine(along / 3, across / 3));
  });
}
