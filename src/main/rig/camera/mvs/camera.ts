import { isDeepStrictEqual } from 'node:util';
import { problem, ProblemError, type Problem } from '#shared/problem.ts';
import type { CameraDescription, CameraSettings, MvsCameraSetup } from '#shared/rig/camera.ts';
import type { Camera, FrameInfo } from '../camera.ts';
import { HOST_LAYOUT, type Layout } from './abi.ts';
import { MvsDevice } from './device.ts';
import { chooseCamera, enumerateUsbCameras, type AttachedCamera } from './discovery.ts';
import { loadMvsLibrary } from './library.ts';
import {
  readAbilities,
  readSettings,
  takeManualControl,
  writeImageSettings,
  writeStreamSettings,
  type ImageSettings,
  type StreamSettings,
} from './settings.ts';
import { MvsStream } from './stream.ts';

const USB_3 = 0x0300;

/** The SDK may leave a camera that this process has open out of its list. */
const openCameras = new Set<AttachedCamera>();

class MvsCamera implements Camera {
  readonly description: CameraDescription;
  readonly #stream: MvsStream;
  #streamSettings: StreamSettings;
  /** Kept because a white balance asked for in a monochrome format takes effect with the next colour format. */
  #whiteBalance: ImageSettings['whiteBalance'];

  constructor(
    private readonly device: MvsDevice,
    private readonly attached: AttachedCamera,
    layout: Layout,
  ) {
    this.#stream = new MvsStream(device, layout);
    this.#stream.stop();
    takeManualControl(device);
    this.description = { model: attached.model, serialNumber: attached.serialNumber, ...readAbilities(device) };
    const { sensorWidthPx, sensorHeightPx, pixelFormats, frameRateFps } = this.description;
    this.#streamSettings = {
      region: { xPx: 0, yPx: 0, widthPx: sensorWidthPx, heightPx: sensorHeightPx },
      pixelFormat: pixelFormats[0],
      frameRateFps: frameRateFps.max,
      trigger: 'off',
    };
    this.apply({});
    openCameras.add(attached);
  }

  get warning(): Problem | undefined {
    const { usbVersion } = this.attached;
    return usbVersion > 0 && usbVersion < USB_3 ? problem('cameraOnUsb2') : this.#stream.warning;
  }

  apply(settings: Partial<CameraSettings>): CameraSettings {
    const { exposureUs, gainDb, whiteBalance = this.#whiteBalance } = settings;
    const streamSettings: StreamSettings = {
      region: settings.region ?? this.#streamSettings.region,
      pixelFormat: settings.pixelFormat ?? this.#streamSettings.pixelFormat,
      frameRateFps: settings.frameRateFps ?? this.#streamSettings.frameRateFps,
      trigger: settings.trigger ?? this.#streamSettings.trigger,
    };
    if (!this.#stream.running || !isDeepStrictEqual(streamSettings, this.#streamSettings)) {
      this.#stream.stop();
      writeStreamSettings(this.device, streamSettings);
    }
    writeImageSettings(this.device, { exposureUs, gainDb, whiteBalance });
    if (!this.#stream.running) this.#stream.start();
    this.#streamSettings = streamSettings;
    this.#whiteBalance = whiteBalance;
    return readSettings(this.device);
  }

  grab(target: Uint8Array, timeoutMs: number): FrameInfo | undefined {
    return this.#stream.grab(target, timeoutMs);
  }

  fireSoftwareTrigger(): void {
    this.device.run('SetCommandValue', 'TriggerSoftware');
  }

  close(): void {
    openCameras.delete(this.attached);
    this.device.close();
  }
}

/** Opens the camera streaming its whole sensor, with nothing automatic and no trigger. */
export function openMvsCamera(setup: MvsCameraSetup, layout: Layout = HOST_LAYOUT): Camera {
  const library = loadMvsLibrary(setup.libraryPath);
  const attached = chooseCamera(enumerateUsbCameras(library), setup.serialNumber);
  const device = new MvsDevice(library, attached.record);
  try {
    return new MvsCamera(device, attached, layout);
  } catch (error) {
    device.close();
    throw error;
  }
}

/** Call it on the thread that opens cameras: the SDK allows only one thread to enumerate. */
export function listMvsCameras(libraryPath: string): Pick<CameraDescription, 'model' | 'serialNumber'>[] {
  const cameras = [...openCameras, ...enumerateUsbCameras(loadMvsLibrary(libraryPath))];
  return [...new Map(cameras.map(({ model, serialNumber }) => [serialNumber, { model, serialNumber }])).values()];
}

/** Loads the library on the main thread, which outlives every frame worker. Call it before starting one. */
export function pinMvsLibrary(setup: MvsCameraSetup): void {
  try {
    loadMvsLibrary(setup.libraryPath);
  } catch (error) {
    // The frame worker meets the same problem when it opens the camera, and reports it.
    if (!(error instanceof ProblemError)) throw error;
  }
}
