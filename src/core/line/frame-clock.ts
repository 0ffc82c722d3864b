const WINDOW_FRAMES = 140;
/** With fewer, the camera's own word for its rate is the better guess. */
const FRAMES_TO_MEASURE_RATE = 16;

interface Arrival {
  frameNumber: number;
  atMs: number;
}

/**
 * Works out when a frame reached the computer, however long it then queued. A free-running camera keeps an even pace,
 * and delays only ever add, so the earliest arrivals lie on the line that all frames follow.
 */
export class FrameClock {
  readonly #arrivals: Arrival[] = [];

  /** `periodMs` begins as the camera states it, and is then measured. */
  constructor(public periodMs: number) {}

  /** `wasAwaited` means that the queue was empty before this frame came. Only such frames say anything of the pace. */
  add(frameNumber: number, atMs: number, wasAwaited: boolean): number {
    const arrivals = this.#arrivals;
    if (wasAwaited || arrivals.length === 0) arrivals.push({ frameNumber, atMs });
    if (arrivals.length > WINDOW_FRAMES) arrivals.shift();
    if (arrivals.length >= FRAMES_TO_MEASURE_RATE) {
      // The middle third is left out, so that the two ends are far apart.
      const third = Math.floor(arrivals.length / 3);
      const [older, newer] = [arrivals.slice(0, third), arrivals.slice(-third)].map((part) => this.#earliest(part));
      this.periodMs = (newer.atMs - older.atMs) / (newer.frameNumber - older.frameNumber);
    }
    const anchor = this.#earliest(arrivals);
    return Math.min(atMs, anchor.atMs + (frameNumber - anchor.frameNumber) * this.periodMs);
  }

  #earliest(arrivals: Arrival[]): Arrival {
    const delayOf = ({ frameNumber, atMs }: Arrival): number => atMs - frameNumber * this.periodMs;
    return arrivals.reduce((best, arrival) => (delayOf(arrival) < delayOf(best) ? arrival : best));
  }
}
