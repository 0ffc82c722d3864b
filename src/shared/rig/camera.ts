import { z } from 'zod';
import type { DeviceStatus, Range } from './device.ts';

export const PIXEL_FORMATS = ['mono8', 'bayerRG8', 'bayerGR8', 'bayerGB8', 'bayerBG8', 'rgb8'] as const;
export type PixelFormat = (typeof PIXEL_FORMATS)[number];

const TRIGGERS = ['off', 'software', 'hardware'] as const;

const pixelCount = z.int().min(0).max(16_384);
const colourGain = z.number().min(0.01).max(16);

/** Asked of a camera in part, and read back from it whole. */
export const cameraSettingsSchema = z.strictObject({
  exposureUs: z.number().min(1).max(10_000_000),
  gainDb: z.number().min(0).max(48),
  whiteBalance: z.strictObject({ red: colourGain, green: colourGain, blue: colourGain }),
  region: z.strictObject({ xPx: pixelCount, yPx: pixelCount, widthPx: pixelCount, heightPx: pixelCount }),
  frameRateFps: z.number().min(0.1).max(1000),
  pixelFormat: z.enum(PIXEL_FORMATS),
  trigger: z.enum(TRIGGERS),
});
export type CameraSettings = z.infer<typeof cameraSettingsSchema>;

/** A long exposure slows a camera below its set rate. */
export function framePeriodMs({ frameRateFps, exposureUs }: CameraSettings): number {
  return Math.max(1000 / frameRateFps, exposureUs / 1000);
}

export interface CameraDescription {
  model: string;
  serialNumber: string;
  sensorWidthPx: number;
  sensorHeightPx: number;
  exposureUs: Range;
  gainDb: Range;
  frameRateFps: Range;
  pixelFormats: PixelFormat[];
}

export interface CameraState extends DeviceStatus {
  description?: CameraDescription;
  /** As read back from the camera. */
  settings?: CameraSettings;
  frames: number;
  droppedFrames: number;
  deliveredFps: number;
}

export const mvsCameraSchema = z.strictObject({
  driver: z.literal('mvs'),
  /** Empty means the only camera attached. */
  serialNumber: z.string().max(64).default(''),
  /** Empty means wherever the MVS installer puts the library. */
  libraryPath: z.string().default(''),
});
export type MvsCameraSetup = z.infer<typeof mvsCameraSchema>;

export const replayCameraSchema = z.strictObject({
  driver: z.literal('replay'),
  folder: z.string().min(1),
});
export type ReplayCameraSetup = z.infer<typeof replayCameraSchema>;
