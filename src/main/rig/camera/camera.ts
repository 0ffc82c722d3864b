import type { Problem } from '#shared/problem.ts';
import type { CameraDescription, CameraSettings, PixelFormat } from '#shared/rig/camera.ts';

export interface FrameInfo {
  widthPx: number;
  heightPx: number;
  pixelFormat: PixelFormat;
  /** The camera's own count. A gap means lost frames; it may start again from zero. */
  frameNumber: number;
}

/**
 * An open, streaming camera. Calls block, so it lives in the frame worker.
 * Any call throws the problem `cameraLost` once the camera has gone; only `close` is of use after that.
 */
export interface Camera {
  readonly description: CameraDescription;
  /** Something about the installation that needs attention, although the camera works. */
  readonly warning?: Problem;
  /** Applies the given settings, and returns all of them as the camera reads them back. */
  apply(settings: Partial<CameraSettings>): CameraSettings;
  /** Copies the oldest waiting frame to the start of `target`, or returns nothing if none arrives in time. */
  grab(target: Uint8Array, timeoutMs: number): FrameInfo | undefined;
  fireSoftwareTrigger(): void;
  close(): void;
}

export type OpenCamera = () => Camera;
