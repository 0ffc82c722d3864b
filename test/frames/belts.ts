import { seededRandom, type Random } from '#core/random.ts';

export const TILE_PX = 2048;
export const BELT_GREY = 92;

/** Smooth noise of unit variance that wraps around, with features `acrossPx` by `downPx` (powers of two). */
export function noise(random: Random, acrossPx: number, downPx = acrossPx, sidePx = TILE_PX) {
  const [columns, rows] = [sidePx / acrossPx, sidePx / downPx];
  const knots = new Float32Array(columns * rows).map(() => (random() + random() + random() - 1.5) * 2);
  if (knots.length === sidePx ** 2) return knots;
  const field = new Float32Array(sidePx ** 2);
  const line = new Float32Array(columns + 1);
  for (let y = 0; y < sidePx; y++) {
    const row = Math.floor(y / downPx);
    const down = y / downPx - row;
    for (let column = 0; column <= columns; column++) {
      const at = column % columns;
      line[column] = 1.5 * (knots[row * columns + at] * (1 - down) + knots[((row + 1) % rows) * columns + at] * down);
    }
    for (let x = 0; x < sidePx; x++) {
      const column = (x / acrossPx) | 0;
      field[y * sidePx + x] = line[column] + (line[column + 1] - line[column]) * (x / acrossPx - column);
    }
  }
  return field;
}

interface Recipe {
  /** [grey levels, pixels across, pixels down] for each layer of noise. */
  layers: number[][];
  /** Amplitude, and threads to a tile. */
  weave?: [number, number];
  specks?: number;
  scratches?: number;
  /** Patches of dust as large as lumps, which brighten the belt and partly hide its texture. */
  dust?: number;
}

// prettier-ignore
export const BELTS = {
  grainy: { layers: [[7, 1], [5, 4], [4, 32], [5, 256]], specks: 300 },
  woven: { layers: [[3, 2], [3, 16], [6, 128]], weave: [9, 170], specks: 200, dust: 0.2 },
  streaked: { layers: [[3, 1], [6, 64, 2], [5, 512, 16], [3, 8]], specks: 100, scratches: 40 },
  mottled: { layers: [[4, 2], [5, 4], [5, 8], [5, 16], [5, 64], [5, 256]], specks: 300 },
  smooth: { layers: [[1.5, 4], [2, 8], [2.5, 16], [3, 32], [4, 256]], specks: 400, dust: 0.2 },
  rough: { layers: [[7, 4], [9, 8], [8, 16], [6, 32], [4, 128]], specks: 200 },
  worn: { layers: [[2, 1], [2, 8], [4, 256, 8], [7, 256]], specks: 500, scratches: 80, dust: 0.25 },
  pebbled: { layers: [[3, 1], [11, 8], [4, 64]], specks: 100, dust: 0.15 },
  canvas: { layers: [[4, 1], [4, 16, 2], [4, 2, 16], [6, 64]], weave: [5, 300], specks: 400, scratches: 20 },
  caked: { layers: [[6, 2], [7, 4], [6, 16], [7, 32], [6, 128]], specks: 800, dust: 0.3 },
  rocklike: { layers: [[2, 2], [3, 4], [3, 8], [3, 16], [3, 32], [3, 64], [4, 128]], specks: 300, scratches: 30 },
  // These five were not looked at while the detector's limits were chosen.
  scuffed: { layers: [[3, 1], [3, 4], [5, 128, 4], [6, 256]], specks: 400, scratches: 60, dust: 0.2 },
  sanded: { layers: [[9, 2], [4, 8], [5, 32], [6, 512]], specks: 600, dust: 0.3 },
  ribbed: { layers: [[2, 1], [3, 4], [4, 32], [4, 128]], weave: [6, 64], specks: 300, scratches: 15, dust: 0.1 },
  muddy: { layers: [[3, 1], [3, 4], [5, 16], [7, 64], [7, 256]], specks: 700, scratches: 10, dust: 0.3 },
  pitted: { layers: [[4, 2], [8, 4], [7, 8], [3, 32], [5, 128]], specks: 1500 },
} satisfies Record<string, Recipe>;

function daub(tile: Float32Array, x: number, y: number, radiusPx: number, grey: number) {
  for (let dy = -Math.ceil(radiusPx); dy <= radiusPx; dy++) {
    for (let dx = -Math.ceil(radiusPx); dx <= radiusPx; dx++) {
      if (Math.hypot(dx, dy) <= radiusPx)
        tile[((y + dy) & (TILE_PX - 1)) * TILE_PX + ((x + dx) & (TILE_PX - 1))] = grey;
    }
  }
}

/** A square of belt that repeats in both directions. */
export function beltTile(name: keyof typeof BELTS) {
  const { layers, weave, specks = 0, scratches = 0, dust }: Recipe = BELTS[name];
  const random = seededRandom(name.length);
  const tile = new Float32Array(TILE_PX ** 2);
  for (const [grey, acrossPx, downPx] of layers) {
    const field = noise(random, acrossPx, downPx);
    for (let at = 0; at < tile.length; at++) tile[at] += grey * field[at];
  }
  const thread = Float32Array.from({ length: TILE_PX }, (_, at) =>
    Math.sin((2 * Math.PI * at * (weave?.[1] ?? 0)) / TILE_PX),
  );
  const patches = noise(random, 256);
  for (let at = 0; at < tile.length; at++) {
    const texture = tile[at] + (weave?.[0] ?? 0) * (thread[at % TILE_PX] + thread[(at / TILE_PX) | 0]);
    const cover = (dust ?? 0) * Math.min(1, Math.max(0, patches[at] - 0.3));
    tile[at] = BELT_GREY * (1 + cover) + texture * (1 - cover);
  }
  for (let mark = 0; mark < specks + scratches; mark++) {
    const [x, y, angle, grey] = [random() * TILE_PX, random() * TILE_PX, random() - 0.5, 30 + 130 * random()];
    const [lengthPx, radiusPx] = mark < specks ? [1, 1.5 + 14 * random() ** 5] : [400 * random(), 1.2];
    for (let along = 0; along < lengthPx; along++) daub(tile, x + along, y + along * angle, radiusPx, grey);
  }
  return tile;
}
