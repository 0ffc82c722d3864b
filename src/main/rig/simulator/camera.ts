import { Renderer } from '#core/simulation/renderer.ts';
import { fail } from '#shared/problem.ts';
import { type CameraDescription, type CameraSettings, framePeriodMs } from '#shared/rig/camera.ts';
import { givenIn } from '#shared/validation.ts';
import type { Camera, FrameInfo } from '../camera/camera.ts';
import { checkAgainstCamera } from '../camera/limits.ts';
import { sleep } from '../clock.ts';
import { describeCamera, firstSettings, roundSettings } from './camera-settings.ts';
import type { SimulatedWorld } from './world.ts';

const QUEUE_LENGTH = 8;
/** The `droppedFrames` fault loses one frame in this many. */
const DROP_PERIOD = 5;

/** A frame that has been taken. Its pixels are only worked out if it is grabbed. */
interface Exposure {
  frameNumber: number;
  timeS: number;
  settings: CameraSettings;
}

class SimulatedCamera implements Camera {
  readonly description: CameraDescription;
  readonly #unplugsAtOpening: number;
  readonly #queue: Exposure[] = [];
  #renderer: Renderer | undefined;
  #settings: CameraSettings;
  #nextFrameNumber = 0;
  #lastExposureS: number;

  constructor(private readonly world: SimulatedWorld) {
    this.#unplugsAtOpening = world.stateAt().unplugs;
    if (world.hasFault('cameraUnplugged')) fail('cameraLost');
    this.description = describeCamera(world.setup);
    this.#settings = firstSettings(world.setup);
    this.#renderer = new Renderer(world.setup);
    this.#lastExposureS = world.nowS();
  }

  apply(asked: Partial<CameraSettings>): CameraSettings {
    this.#connectedRenderer();
    checkAgainstCamera(asked, this.description);
    this.#takeDueFrames();

    const before = this.#settings;
    this.#settings = roundSettings({ ...before, ...givenIn(asked) }, this.description);
    const stream = ({ region, pixelFormat, trigger }: CameraSettings): string =>
      JSON.stringify([region, pixelFormat, trigger]);
    const restarts = stream(before) !== stream(this.#settings);
    if (restarts) this.#queue.length = 0;
    // A faster rate must not make frames fall due in the past.
    if (restarts || this.#nextDueS < this.world.nowS()) this.#lastExposureS = this.world.nowS();
    return structuredClone(this.#settings);
  }

  grab(target: Uint8Array, timeoutMs: number): FrameInfo | undefined {
    const deadlineMs = performance.now() + timeoutMs;
    for (;;) {
      const renderer = this.#connectedRenderer();
      this.#takeDueFrames();
      while (this.#isStepped && this.#queue.length === 0 && this.#settings.trigger === 'off') {
        this.world.step(this.#periodS);
        this.#expose(this.world.nowS());
      }
      const exposure = this.#queue.shift();
      if (exposure) {
        const { frameNumber, timeS, settings } = exposure;
        renderer.render(this.world.sceneAt(timeS), settings, frameNumber, target);
        const { widthPx, heightPx } = settings.region;
        return { widthPx, heightPx, pixelFormat: settings.pixelFormat, frameNumber };
      }
      const leftMs = deadlineMs - performance.now();
      if (leftMs <= 0) return undefined;
      sleep(Math.min(leftMs, 1000 * (this.#nextDueS - this.world.nowS())));
    }
  }

  fireSoftwareTrigger(): void {
    this.#connectedRenderer();
    if (this.#settings.trigger !== 'software') fail('cameraNotOnSoftwareTrigger');
    if (this.#isStepped) this.world.step(this.#periodS);
    this.#expose(this.world.nowS());
  }

  close(): void {
    this.#renderer = undefined;
  }

  get #isStepped(): boolean {
    return this.world.setup.clock === 'stepped';
  }

  get #periodS(): number {
    return framePeriodMs(this.#settings) / 1000;
  }

  get #nextDueS(): number {
    return this.#settings.trigger === 'off' && !this.#isStepped ? this.#lastExposureS + this.#periodS : Infinity;
  }

  /** A camera that was unplugged stays lost, however soon the cable went back in. */
  #connectedRenderer(): Renderer {
    if (!this.#renderer) fail('cameraClosed');
    if (this.world.stateAt().unplugs !== this.#unplugsAtOpening) fail('cameraLost');
    return this.#renderer;
  }

  #takeDueFrames(): void {
    const nowS = this.world.nowS();
    while (this.#nextDueS <= nowS) this.#expose(this.#nextDueS);
  }

  #expose(timeS: number): void {
    const frameNumber = this.#nextFrameNumber++;
    this.#lastExposureS = timeS;
    if (this.#queue.length === QUEUE_LENGTH) return;
    if (frameNumber % DROP_PERIOD === DROP_PERIOD - 1 && this.world.hasFault('droppedFrames', timeS)) return;
    this.#queue.push({ frameNumber, timeS, settings: this.#settings });
  }
}

export function openSimulatedCamera(world: SimulatedWorld): Camera {
  return new SimulatedCamera(world);
}
