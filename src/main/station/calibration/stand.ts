import { setTimeout as delay } from 'node:timers/promises';
import type { Survey } from '#core/calibration/survey.ts';
import { type Check, type CheckName, judge } from '#shared/calibration/checks.ts';
import type { StepResult, Subject } from '#shared/calibration/procedure.ts';
import { fail, type Problem, problem, ProblemError } from '#shared/problem.ts';
import { type CameraDescription, type CameraSettings, framePeriodMs } from '#shared/rig/camera.ts';
import type { LightLevels } from '#shared/rig/lights.ts';
import type { Devices } from '../rig/devices.ts';

/** For a controller to act on a level, and its lamps to follow. */
const LIGHTS_SETTLE_MS = 150;
/** At 35 frames/s, this many meet every phase of the mains' ripple once. */
export const USUAL_FRAMES = 7;

class Halt extends Error {}

/** The rig as one step works it, and what the step finds. Once `signal` is aborted, whatever waits on a device throws. */
export class Stand {
  readonly result: StepResult = { checks: [], isUsable: true };
  readonly #aborted: Promise<never>;

  constructor(
    readonly devices: Devices,
    readonly signal: AbortSignal,
  ) {
    this.#aborted = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason as Error)));
    this.#aborted.catch(() => undefined);
  }

  get camera(): CameraSettings {
    return this.devices.frameState.camera.settings ?? fail('cameraLost');
  }

  get ranges(): CameraDescription {
    return this.devices.frameState.camera.description ?? fail('cameraLost');
  }

  get framePeriodS(): number {
    return framePeriodMs(this.camera) / 1000;
  }

  get lightLevels(): LightLevels {
    const { levels, problem: trouble } = this.devices.lights.state;
    if (!levels) throw new ProblemError(trouble ?? problem('deviceClosed'));
    return levels;
  }

  get hasLightKnobs(): boolean {
    return this.devices.setup.lights.driver === 'manual';
  }

  /** Runs a step with `subject` under the camera. A failed `demand` ends it early, with what it has found. */
  async run(subject: Subject, work: () => Promise<void>): Promise<StepResult> {
    this.devices.world.show(subject);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      this.result.isUsable = false;
    }
    this.signal.throwIfAborted();
    return this.result;
  }

  record(name: CheckName, value: number, advice?: Problem): Check {
    const check = judge(name, value, advice);
    this.result.checks.push(check);
    return check;
  }

  /** A check that the step cannot go on without. It is listed only if it fails. */
  demand(name: CheckName, value: number, advice: Problem): void {
    if (!judge(name, value).passed) this.halt(name, value, advice);
  }

  halt(name: CheckName, value: number, advice: Problem): never {
    this.result.checks.push({ name, value, passed: false, advice });
    throw new Halt();
  }

  async setCamera(settings: Partial<CameraSettings>): Promise<void> {
    this.signal.throwIfAborted();
    await this.devices.frames.applyCamera(settings);
  }

  async setLights(levels: LightLevels): Promise<void> {
    this.signal.throwIfAborted();
    if (this.hasLightKnobs || String(levels) === String(this.lightLevels)) return;
    await this.devices.lights.set(levels);
    if (this.devices.setup.lights.driver !== 'simulated') await delay(LIGHTS_SETTLE_MS);
  }

  measure<Value>(measurement: (frames: Devices['frames']) => Promise<Value>): Promise<Value> {
    this.signal.throwIfAborted();
    return Promise.race([measurement(this.devices.frames), this.#aborted]);
  }

  survey(frameCount = USUAL_FRAMES): Promise<Survey> {
    return this.measure((frames) => frames.survey(frameCount));
  }
}
