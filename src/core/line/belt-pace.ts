import type { Point } from '#shared/rig/frames.ts';
import { distanceBetween } from '../frames/geometry.ts';

const WINDOW_FRAMES = 35;
/** So many frames in a row must disagree with the pace to end it, or agree with each other to set one. */
const CONVINCING_FRAMES = 3;
/** One frame's shift is good to about this much. */
const NOISE_PX = 3;
/** The speed has changed when it is off by this share. */
export const SPEED_TOLERANCE = 0.03;

const ORIGIN: Point = { xPx: 0, yPx: 0 };

function meanOf(shifts: Point[]): Point {
  const mean = (axis: keyof Point): number => shifts.reduce((sum, shift) => sum + shift[axis], 0) / shifts.length;
  return { xPx: mean('xPx'), yPx: mean('yPx') };
}

function agrees(shift: Point, pace: Point): boolean {
  return distanceBetween(shift, pace) <= Math.max(NOISE_PX, SPEED_TOLERANCE * distanceBetween(ORIGIN, pace));
}

/** The belt's steady movement in the picture, from the shift between each frame and the next. */
export class BeltPace {
  #steady: Point[] = [];
  #dissenting: Point[] = [];
  /** What a slow change is measured against. */
  #first?: Point;

  /** In pixels a frame. Nothing while the speed is changing, and zero at rest. */
  get shift(): Point | undefined {
    if (!this.#first) return undefined;
    const pace = meanOf(this.#steady);
    return agrees(pace, ORIGIN) ? ORIGIN : pace;
  }

  /** True if this ends the pace that held until now. */
  add(shift: Point): boolean {
    if (this.#first && agrees(shift, meanOf(this.#steady))) {
      this.#dissenting = [];
      if (this.#steady.push(shift) > WINDOW_FRAMES) this.#steady.shift();
      const pace = meanOf(this.#steady);
      if (agrees(pace, this.#first)) return false;
      this.#first = pace;
      return true;
    }
    const latest = (this.#dissenting = [...this.#dissenting, shift].slice(-CONVINCING_FRAMES));
    if (latest.length < CONVINCING_FRAMES) return false;
    const hadPace = this.#first !== undefined;
    const pace = meanOf(latest);
    this.#steady = latest;
    this.#first = latest.every((other) => agrees(other, pace)) ? pace : undefined;
    if (this.#first) this.#dissenting = [];
    return hadPace;
  }
}
