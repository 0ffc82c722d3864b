import { meanOf } from '#shared/arithmetic.ts';
import type { Point } from '#shared/rig/frames.ts';
import { distanceBetween } from '../frames/geometry.ts';

const WINDOW_FRAMES = 35;
/** So many frames in a row must disagree with the pace to end it, or agree with each other to set one. */
const CONVINCING_FRAMES = 3;
/** One frame's shift is good to about this much. */
const NOISE_PX = 3;
/** The speed has changed when it is off by this share. Taller lumps are nearer the lens, and seem a little faster. */
const TOLERANCE = 0.05;
/** For the same reason, bare belt seems slower than any lump. */
const BARE_BELT_TOLERANCE = 0.2;

const ORIGIN: Point = { xPx: 0, yPx: 0 };

function meanShift(shifts: Point[]): Point {
  return { xPx: meanOf(shifts.map(({ xPx }) => xPx)), yPx: meanOf(shifts.map(({ yPx }) => yPx)) };
}

function agrees(shift: Point, pace: Point, tolerance = TOLERANCE): boolean {
  return distanceBetween(shift, pace) <= Math.max(NOISE_PX, tolerance * distanceBetween(ORIGIN, pace));
}

/** The lumps' steady movement in the picture. Frames of bare belt only give a first guess, and show large changes. */
export class BeltPace {
  #steady: Point[] = [];
  #dissenting: Point[] = [];
  /** What a slow change is measured against. */
  #first?: Point;

  /** In pixels a frame. Nothing while the speed is changing, and zero at rest. */
  get shift(): Point | undefined {
    if (!this.#first) return undefined;
    const pace = meanShift(this.#steady);
    return agrees(pace, ORIGIN) ? ORIGIN : pace;
  }

  /** True if this ends the pace that held until now. */
  add(shift: Point, showsLump: boolean): boolean {
    if (this.#first && !showsLump && agrees(shift, meanShift(this.#steady), BARE_BELT_TOLERANCE)) return false;
    if (this.#first && agrees(shift, meanShift(this.#steady))) {
      this.#dissenting = [];
      if (this.#steady.push(shift) > WINDOW_FRAMES) this.#steady.shift();
      const pace = meanShift(this.#steady);
      if (agrees(pace, this.#first)) return false;
      this.#first = pace;
      return true;
    }
    const latest = (this.#dissenting = [...this.#dissenting, shift].slice(-CONVINCING_FRAMES));
    if (latest.length < CONVINCING_FRAMES) return false;
    const hadPace = this.#first !== undefined;
    const pace = meanShift(latest);
    this.#steady = latest;
    this.#first = latest.every((other) => agrees(other, pace)) ? pace : undefined;
    if (this.#first) this.#dissenting = [];
    return hadPace;
  }
}
