import { clamp } from '#shared/arithmetic.ts';
import { randomBetween, seededRandom, type Random } from '../random.ts';

export type Material = 'coal' | 'gangue' | 'foreign';

export const MIN_LUMP_MM = 40;
export const MAX_LUMP_MM = 100;
/** Shorter lumps are worn rounder, or they would be too narrow to hold a crop. */
const LEAST_ANGULAR_MM = 56;
export const SHADOW_MM = 7;
const OUTLINE_STEPS = 256;

export interface Lump {
  /** Counts the lumps of a world from zero; with the seed, it decides everything about the lump. */
  serial: number;
  material: Material;
  /** The diameter of the circle round it. */
  sizeMm: number;
}

const ASPECTS = ['layout', 'outline', 'surface'] as const;

export function lumpRandom(seed: number, serial: number, aspect: (typeof ASPECTS)[number]): Random {
  return seededRandom((Math.imul(seed, 0x9e3779b1) + serial) | 0, ASPECTS.indexOf(aspect));
}

/** A straight stretch of outline: the direction it faces, and its distance from the lump's centre. */
interface Side {
  angle: number;
  distanceMm: number;
}

export interface Outline {
  sides: Side[];
  /** The distance from centre to edge at equal steps of angle, from the x axis towards the y axis. */
  radiiMm: number[];
}

/** A polygon round an ellipse, with small bites out of its sides. */
export function outlineOf(seed: number, { serial, sizeMm }: Lump): Outline {
  const random = lumpRandom(seed, serial, 'outline');
  const turn = 2 * Math.PI * random();
  // Smaller lumps are rounder, as they have all stayed on the same sieve.
  const aspect = randomBetween(clamp(50 / sizeMm, 0.62, 0.95), 0.95, random);
  const sideCount = 7 + Math.floor(4 * random());
  const sides = Array.from({ length: sideCount }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.7 * random())) / sideCount;
    const distanceMm = Math.hypot(Math.cos(angle), aspect * Math.sin(angle)) * randomBetween(0.8, 1, random);
    return { angle: angle + turn, distanceMm };
  });
  let bite = 0;
  const radii = Array.from({ length: OUTLINE_STEPS }, (_, step) => {
    const direction = (2 * Math.PI * step) / OUTLINE_STEPS;
    const nearness = Math.max(...sides.map(({ angle, distanceMm }) => Math.cos(direction - angle) / distanceMm));
    bite = 0.9 * bite + randomBetween(-0.012, 0.012, random);
    return (1 + bite * Math.min(1, (OUTLINE_STEPS - step) / 8)) / nearness;
  });
  const scale = sizeMm / 2 / Math.max(...radii);
  const shortness = Math.max(0, (LEAST_ANGULAR_MM - sizeMm) / (LEAST_ANGULAR_MM - MIN_LUMP_MM));
  const wear = sizeMm < MIN_LUMP_MM ? 0 : 0.9 * shortness;
  const toMm = (radius: number): number => (1 - wear) * radius * scale + (wear * sizeMm) / 2;
  return {
    sides: sides.map(({ angle, distanceMm }) => ({ angle, distanceMm: toMm(distanceMm) })),
    radiiMm: radii.map(toMm),
  };
}

export function radiusTowards({ radiiMm }: Outline, angle: number): number {
  return radiiMm[Math.round((angle / (2 * Math.PI) + 1) * OUTLINE_STEPS) % OUTLINE_STEPS];
}
