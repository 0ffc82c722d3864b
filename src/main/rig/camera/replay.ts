import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RgbImage } from '#shared/image.ts';
import { fail, messageOf, problem, toProblem, type Problem } from '#shared/problem.ts';
import {
  PIXEL_FORMATS,
  type CameraDescription,
  type CameraSettings,
  type ReplayCameraSetup,
} from '#shared/rig/camera.ts';
import { sleep } from '../clock.ts';
import type { Camera, FrameInfo } from './camera.ts';

/** How often a held frame is delivered again. */
const HELD_FPS = 35;

export interface ImageCodec {
  isImageName(name: string): boolean;
  decodeImageSync(bytes: Uint8Array): RgbImage;
}

function listFrames(folder: string, codec: ImageCodec): string[] {
  try {
    const names = readdirSync(folder).filter((name) => codec.isImageName(name));
    return names.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(folder, name));
  } catch (error) {
    return fail('replayFolderUnreadable', { folder, message: messageOf(error) });
  }
}

const sizeOf = ({ widthPx, heightPx }: RgbImage): string => `${widthPx}x${heightPx}`;

/**
 * A folder of frames as a camera. It repeats its current frame until `playing` is set, so that none is used up
 * unwatched. It never throws once open, since a camera that does is opened again and would start over.
 */
export class ReplayCamera implements Camera {
  readonly description: CameraDescription;
  playing = false;
  /** Why there are no more frames: `replayEnded`, or what is wrong with the next file. */
  end: Problem | undefined;
  readonly #files: string[];
  readonly #settings: CameraSettings;
  #image: RgbImage;
  #played = 0;
  #frameNumber = 0;
  #dueAtMs = 0;

  constructor(
    folder: string,
    private readonly codec: ImageCodec,
  ) {
    this.#files = listFrames(folder, codec);
    if (this.#files.length === 0) fail('replayFolderEmpty', { folder });
    this.#image = this.#read(this.#files[0]);
    const { widthPx, heightPx } = this.#image;
    this.description = {
      model: 'Replay',
      serialNumber: '',
      sensorWidthPx: widthPx,
      sensorHeightPx: heightPx,
      exposureUs: { min: 1, max: 10_000_000 },
      gainDb: { min: 0, max: 48 },
      frameRateFps: { min: 0.1, max: 1000 },
      pixelFormats: [...PIXEL_FORMATS],
    };
    this.#settings = {
      exposureUs: 1,
      gainDb: 0,
      whiteBalance: { red: 1, green: 1, blue: 1 },
      region: { xPx: 0, yPx: 0, widthPx, heightPx },
      frameRateFps: HELD_FPS,
      pixelFormat: 'rgb8',
      trigger: 'off',
    };
  }

  /** A recording cannot be changed, so the same settings are read back whatever is asked. */
  apply(): CameraSettings {
    return this.#settings;
  }

  grab(target: Uint8Array, timeoutMs: number): FrameInfo | undefined {
    if (this.playing && !this.end ? !this.#advance() : !this.#awaitRepeat(timeoutMs)) return undefined;
    const { widthPx, heightPx, pixels } = this.#image;
    target.set(pixels);
    return { widthPx, heightPx, pixelFormat: 'rgb8', frameNumber: this.#frameNumber++ };
  }

  fireSoftwareTrigger(): void {
    fail('cameraNotOnSoftwareTrigger');
  }

  close(): void {
    this.playing = false;
  }

  #advance(): boolean {
    try {
      const file = this.#files.at(this.#played);
      if (file) this.#image = this.#sameSize(this.#read(file), file);
      else this.end = problem('replayEnded', { count: this.#played });
    } catch (error) {
      this.end = toProblem(error);
    }
    this.#played++;
    return !this.end;
  }

  #awaitRepeat(timeoutMs: number): boolean {
    const waitMs = this.#dueAtMs - performance.now();
    sleep(Math.min(waitMs, timeoutMs));
    if (waitMs > timeoutMs) return false;
    this.#dueAtMs = performance.now() + 1000 / HELD_FPS;
    return true;
  }

  #read(file: string): RgbImage {
    try {
      return this.codec.decodeImageSync(readFileSync(file));
    } catch (error) {
      return fail('replayFrameBroken', { file, message: messageOf(error) });
    }
  }

  #sameSize(image: RgbImage, file: string): RgbImage {
    const [size, firstSize] = [sizeOf(image), sizeOf(this.#image)];
    return size === firstSize ? image : fail('replaySizesDiffer', { file, size, firstSize });
  }
}

export function openReplayCamera({ folder }: ReplayCameraSetup, codec: ImageCodec): ReplayCamera {
  return new ReplayCamera(folder, codec);
}
