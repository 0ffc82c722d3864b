import { fail, problem, ProblemError, toProblem, type Problem } from '#shared/problem.ts';
import type { CameraSettings, CameraState } from '#shared/rig/camera.ts';
import { givenIn } from '#shared/validation.ts';
import type { Camera, FrameInfo, OpenCamera } from './camera.ts';
import { checkAgainstCamera } from './limits.ts';
import { StreamWatch } from './stream-watch.ts';

const RETRY_MS = 1000;

interface Connection {
  camera: Camera;
  settings: CameraSettings;
  watch: StreamWatch;
  lastFrameNumber?: number;
}

/** Keeps any driver's camera open and set as wanted through unplugs and stalls, and counts what it delivers. */
export class CameraSession {
  #connection: Connection | undefined;
  /** The latest connection, live or not: what is shown meanwhile, and what a reconnection restores. */
  #latest: Connection | undefined;
  #fault: Problem | undefined;
  #retryAtMs = 0;
  #frames = 0;
  #droppedFrames = 0;

  constructor(
    private readonly open: OpenCamera,
    private wanted: Partial<CameraSettings>,
  ) {
    this.#reconnect();
  }

  get state(): CameraState {
    return {
      condition: this.#fault ? 'fault' : 'ready',
      problem: this.#fault ?? this.#connection?.watch.warning ?? this.#connection?.camera.warning,
      description: this.#latest?.camera.description,
      settings: this.#latest?.settings,
      frames: this.#frames,
      droppedFrames: this.#droppedFrames,
      deliveredFps: this.#connection?.watch.deliveredFps ?? 0,
    };
  }

  /** Applies all of the settings or none, and returns what the camera reads back. */
  apply(settings: Partial<CameraSettings>): CameraSettings {
    const wanted = { ...this.wanted, ...givenIn(settings) };
    // The settings wanted so far may be the very reason why there is no camera, so the new ones get a try.
    const readBack = this.#connection ? this.#change(this.#connection, settings) : this.#connect(wanted).settings;
    this.wanted = wanted;
    return readBack;
  }

  /** Never throws. Without a camera it returns nothing at once, and tries to open one about once a second. */
  grab(target: Uint8Array, timeoutMs: number): FrameInfo | undefined {
    const connection = this.#connection;
    if (!connection) {
      if (performance.now() >= this.#retryAtMs) this.#reconnect();
      return undefined;
    }
    try {
      const frame = connection.camera.grab(target, timeoutMs);
      if (frame) this.#count(connection, frame);
      else if (connection.watch.silent) fail('cameraSilent');
      else connection.watch.nothingArrived();
      return frame;
    } catch (error) {
      this.#disconnect(toProblem(error));
      return undefined;
    }
  }

  fireSoftwareTrigger(): void {
    if (!this.#connection) throw new ProblemError(this.#fault ?? problem('cameraLost'));
    if (this.#connection.settings.trigger !== 'software') fail('cameraNotOnSoftwareTrigger');
    this.#connection.camera.fireSoftwareTrigger();
    this.#connection.watch.triggerFired();
  }

  close(): void {
    this.#disconnect(problem('cameraClosed'));
    this.#retryAtMs = Infinity;
  }

  #count(connection: Connection, { frameNumber }: FrameInfo): void {
    const dropped = Math.max(0, frameNumber - (connection.lastFrameNumber ?? frameNumber) - 1);
    connection.lastFrameNumber = frameNumber;
    connection.watch.frameArrived(dropped);
    this.#frames += 1;
    this.#droppedFrames += dropped;
    this.#fault = undefined;
  }

  #change(connection: Connection, settings: Partial<CameraSettings>): CameraSettings {
    const { camera } = connection;
    checkAgainstCamera(settings, camera.description);
    try {
      connection.settings = camera.apply(settings);
    } catch (error) {
      this.#undoChange(connection);
      throw error;
    }
    const { deliveredFps } = connection.watch;
    connection.watch = Object.assign(new StreamWatch(connection.settings), { deliveredFps });
    if (connection.settings.trigger !== 'off') this.#fault = undefined;
    return connection.settings;
  }

  /** A camera that refuses one setting may have taken those written before it. */
  #undoChange(connection: Connection): void {
    try {
      connection.settings = connection.camera.apply({ ...connection.settings, ...this.wanted });
    } catch (error) {
      this.#disconnect(toProblem(error));
    }
  }

  #connect(wanted: Partial<CameraSettings>): Connection {
    if (this.#retryAtMs === Infinity) fail('cameraClosed');
    const camera = this.open();
    try {
      checkAgainstCamera(wanted, camera.description);
      const settings = camera.apply({ ...this.#earlierSettingsOf(camera), ...wanted });
      this.#connection = this.#latest = { camera, settings, watch: new StreamWatch(settings) };
      // A stalled camera opens without complaint; only a frame shows that it has recovered.
      if (this.#fault?.code !== 'cameraSilent' || settings.trigger !== 'off') this.#fault = undefined;
      return this.#connection;
    } catch (error) {
      camera.close();
      throw error;
    }
  }

  #earlierSettingsOf(camera: Camera): Partial<CameraSettings> {
    if (this.#latest?.camera.description.serialNumber !== camera.description.serialNumber) return {};
    const settings: Partial<CameraSettings> = { ...this.#latest.settings };
    // A rate that nobody asked for follows from the other settings. Writing it back would turn it into a cap.
    delete settings.frameRateFps;
    return settings;
  }

  #reconnect(): void {
    try {
      this.#connect(this.wanted);
    } catch (error) {
      const reason = toProblem(error);
      this.#disconnect(this.#latest && reason.code === 'cameraNotFound' ? problem('cameraLost') : reason);
    }
  }

  #disconnect(reason: Problem): void {
    this.#connection?.camera.close();
    this.#connection = undefined;
    this.#fault = reason;
    this.#retryAtMs = performance.now() + RETRY_MS;
  }
}
