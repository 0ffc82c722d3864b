import type { FrameFacts } from '#core/frames/lump-watcher.ts';
import { FrameClock } from '#core/line/frame-clock.ts';
import { nowMs } from '#rig/clock.ts';
import { type CameraDescription, type CameraSettings, framePeriodMs } from '#shared/rig/camera.ts';
import type { Finding, Point } from '#shared/rig/frames.ts';

export interface FrameMoment {
  frameNumber: number;
  /** On the camera's even pace. The fixed delay from exposure to computer cannot be seen from here. */
  takenAtMs: number;
  /** When it could first have been worked on: time spent in the queue counts as latency. */
  arrivedAtMs: number;
  periodMs: number;
  /** In this frame's pixels. Changing the region does not move it on the belt. */
  sensorMiddle: Point;
  /** After a reconnection or new settings. */
  isAfterBreak: boolean;
}

/** Takes the findings in the frame worker itself, with the timing that goes with them. */
export interface LumpFollower {
  readonly speedMps: number | undefined;
  onFrame(moment: FrameMoment): void;
  /** In pixels a frame. */
  onShift(shift: Point, showsLump: boolean): void;
  onFinding(finding: Finding): void;
}

/** Gives each frame its moment. */
export class FrameTimer {
  #clock = new FrameClock(0);
  #settings?: CameraSettings;
  #hasWaited = false;
  #nextDueAtMs = Infinity;

  /** Until the next frame; negative if that is waiting already. */
  get spareMs(): number {
    return this.#nextDueAtMs - nowMs();
  }

  noteEmptyQueue(): void {
    this.#hasWaited = true;
  }

  /** To be called as soon as the frame has been grabbed. */
  stamp({ frameNumber, settings, framesSinceLast }: FrameFacts, camera: CameraDescription): FrameMoment {
    const [grabbedAtMs, wasAwaited] = [nowMs(), this.#hasWaited];
    const { trigger, region } = settings;
    const isAfterBreak = framesSinceLast === Infinity || settings !== this.#settings;
    if (isAfterBreak) this.#clock = new FrameClock(framePeriodMs(settings));
    [this.#settings, this.#hasWaited] = [settings, false];
    const takenAtMs = trigger === 'off' ? this.#clock.add(frameNumber, grabbedAtMs, wasAwaited) : grabbedAtMs;
    this.#nextDueAtMs = takenAtMs + this.#clock.periodMs;
    return {
      frameNumber,
      takenAtMs,
      arrivedAtMs: wasAwaited ? grabbedAtMs : takenAtMs,
      periodMs: this.#clock.periodMs,
      sensorMiddle: { xPx: camera.sensorWidthPx / 2 - region.xPx, yPx: camera.sensorHeightPx / 2 - region.yPx },
      isAfterBreak,
    };
  }
}
