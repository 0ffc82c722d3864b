import { randomUUID } from 'node:crypto';
import { ENDLESS_POUR } from '#rig/simulator/world.ts';
import type { Label } from '#shared/dataset.ts';
import { attempt, type Problem, problem, toProblem } from '#shared/problem.ts';
import type { Finding } from '#shared/rig/frames.ts';
import type { RigSettings, TrayState } from '#shared/rig/settings.ts';
import type { CaptureBatch } from '../dataset/captured.ts';
import type { Devices } from '../rig/devices.ts';
import type { Recorder } from './recorder.ts';

const MAX_WAITING_LUMPS = 500;

export interface TrayRequest {
  label: Label;
  notes: string;
  count?: number;
}

/** One tray of lumps under one label, from the start of the belt to its stop. */
export class Tray {
  readonly state: TrayState;
  readonly #batch: CaptureBatch;
  readonly #waiting = new Set<Promise<void>>();
  #accepted = 0;
  #start?: { frames: number; droppedFrames: number; atMs: number };
  #poured = false;
  #finishing?: Promise<void>;

  constructor(
    private readonly request: TrayRequest,
    private readonly devices: Devices,
    private readonly recorder: Recorder,
    private readonly onChange: () => void,
  ) {
    this.#batch = { key: randomUUID(), notes: request.notes };
    this.state = {
      label: request.label,
      isOpen: true,
      stored: 0,
      setAside: { touching: 0, cutOff: 0, blurred: 0, tooSmall: 0 },
      frames: 0,
      droppedFrames: 0,
      seconds: 0,
    };
  }

  async begin({ beltSpeedMps, mmPerPixel, minLumpMm }: RigSettings): Promise<void> {
    try {
      this.devices.world.clear();
      await this.devices.belt.start(beltSpeedMps);
      if (!this.#finishing) await this.devices.frames.beginWatching({ mmPerPixel, minLumpMm });
    } catch (error) {
      await this.finish();
      throw error;
    }
  }

  /** Follows the frame loop's state. */
  update(): void {
    const { camera, watch, problem: ending } = this.devices.frameState;
    if (!this.state.isOpen || (watch === 'off' && !this.#start)) return;
    const start = (this.#start ??= { ...camera, atMs: performance.now() });
    this.state.frames = camera.frames - start.frames;
    this.state.droppedFrames = camera.droppedFrames - start.droppedFrames;
    this.state.seconds = (performance.now() - start.atMs) / 1000;
    if (watch === 'off') void this.finish(ending?.code === 'replayEnded' ? undefined : ending);
    if (watch === 'watching' && this.devices.setup.camera.driver === 'simulated' && !this.#poured && !this.#finishing) {
      // The simulator's operator pours the tray once the empty belt is known.
      const { label } = this.request;
      this.devices.world.pour(label === 'unlabelled' ? 'mixed' : label, ENDLESS_POUR);
      this.#poured = true;
    }
  }

  take(finding: Finding): void {
    const { count = Infinity } = this.request;
    if (!this.state.isOpen || this.state.problem || this.#accepted >= count) return;
    if (this.#waiting.size >= MAX_WAITING_LUMPS) return void this.finish(problem('storingTooSlow'));
    const storing = this.#store(finding)
      .then(() => (this.state.stored >= count ? void this.finish() : undefined))
      .catch((error: unknown) => void this.finish(toProblem(error)))
      .finally(() => {
        this.#waiting.delete(storing);
        this.onChange();
      });
    this.#waiting.add(storing);
  }

  /** Stops the belt first, then stores the lumps still in view. */
  finish(cause?: Problem): Promise<void> {
    this.state.problem ??= cause;
    return (this.#finishing ??= this.#close());
  }

  async #store(finding: Finding): Promise<void> {
    if (finding.verdict !== 'accepted') {
      await this.recorder.storeSetAside(this.#batch, finding);
      this.state.setAside[finding.verdict]++;
      return;
    }
    this.#accepted++;
    if (await this.recorder.storeCrop(this.#batch, this.request.label, finding)) this.state.stored++;
    else this.#accepted--;
  }

  async #close(): Promise<void> {
    const stop = await attempt(() => this.devices.belt.stop());
    if ('problem' in stop) this.state.problem ??= stop.problem;
    await attempt(() => this.devices.frames.endWatching());
    await Promise.all(this.#waiting);
    this.state.isOpen = false;
    this.onChange();
  }
}
