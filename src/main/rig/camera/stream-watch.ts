import { problem, type Problem } from '#shared/problem.ts';
import { type CameraSettings, framePeriodMs } from '#shared/rig/camera.ts';

const RATE_WINDOW_MS = 1000;
const RATE_WINDOW_FRAMES = 4;
const LOW_RATE_SHARE = 0.5;
/** One slow second is a busy computer; several in a row are a fault. */
const LOW_RATE_WINDOWS = 3;
const SILENCE_MS = 3000;
const TRIGGER_PATIENCE_MS = 1000;

/** Judges the frames that arrive under one set of settings against what those settings promise. */
export class StreamWatch {
  deliveredFps = 0;
  warning: Problem | undefined;
  readonly #periodMs: number;
  #lastFrameAtMs = performance.now();
  #window = { startMs: performance.now(), frames: 0, dropped: 0, missedTriggers: 0 };
  #lowWindows = 0;
  #unansweredTriggersAtMs: number[] = [];
  #missedTriggers = 0;

  constructor(private readonly settings: CameraSettings) {
    this.#periodMs = framePeriodMs(settings);
  }

  /** A camera that waits for a trigger is rightly silent. */
  get silent(): boolean {
    return this.settings.trigger === 'off' && performance.now() - this.#lastFrameAtMs > SILENCE_MS + 2 * this.#periodMs;
  }

  triggerFired(): void {
    this.#unansweredTriggersAtMs.push(performance.now());
  }

  frameArrived(droppedBefore: number): void {
    this.#lastFrameAtMs = performance.now();
    this.#window.frames += 1;
    this.#window.dropped += droppedBefore;
    this.#unansweredTriggersAtMs.shift();
    this.#measureRate();
  }

  nothingArrived(): void {
    // A camera ignores triggers that come too fast and leaves no gap in its frame numbers, so they are counted here.
    const overdueBeforeMs = performance.now() - TRIGGER_PATIENCE_MS - this.#periodMs;
    const missed = this.#unansweredTriggersAtMs.filter((atMs) => atMs < overdueBeforeMs).length;
    if (missed > 0) {
      this.#unansweredTriggersAtMs.splice(0, missed);
      this.#window.missedTriggers += missed;
      this.#missedTriggers += missed;
      this.warning = problem('cameraTriggersMissed', { count: this.#missedTriggers });
    }
    this.#measureRate();
  }

  #measureRate(): void {
    const { startMs, frames, dropped, missedTriggers } = this.#window;
    const elapsedMs = performance.now() - startMs;
    if (elapsedMs < Math.max(RATE_WINDOW_MS, RATE_WINDOW_FRAMES * this.#periodMs)) return;
    this.#window = { startMs: startMs + elapsedMs, frames: 0, dropped: 0, missedTriggers: 0 };
    this.deliveredFps = (frames * 1000) / elapsedMs;

    const leastFrames = (LOW_RATE_SHARE * elapsedMs) / this.#periodMs;
    this.#lowWindows = this.settings.trigger === 'off' && frames < leastFrames ? this.#lowWindows + 1 : 0;
    if (this.#lowWindows >= LOW_RATE_WINDOWS) {
      this.warning = problem(frames + dropped < leastFrames ? 'cameraSlow' : 'cameraDropping', {
        deliveredFps: Number(this.deliveredFps.toFixed(1)),
        expectedFps: Number((1000 / this.#periodMs).toFixed(1)),
      });
    } else if (frames > 0 && missedTriggers === 0) {
      this.warning = undefined;
    }
  }
}
