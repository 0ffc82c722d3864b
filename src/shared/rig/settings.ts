import { z } from 'zod';
import type { SettingName } from '../calibration/departures.ts';
import type { ProcedureState } from '../calibration/procedure.ts';
import type { Label } from '../dataset.ts';
import { lineOptionsSchema, type LineState } from '../line.ts';
import type { Problem } from '../problem.ts';
import { beltSetupSchema, beltSpeedSchema, type BeltState } from './belt.ts';
import { cameraSettingsSchema, type CameraState, mvsCameraSchema, replayCameraSchema } from './camera.ts';
import type { DeviceStatus } from './device.ts';
import { ejectorSetupSchema } from './ejector.ts';
import type { FrameState, SetAsideReason } from './frames.ts';
import { lightLevelsSchema, lightsSetupSchema, type LightsState } from './lights.ts';
import { luxSetupSchema, type LuxState } from './lux.ts';
import { type SimulatedFault, simulatorSetupSchema } from './simulator.ts';

export const RIG_FORMAT = 1;

export const mmPerPixelSchema = z.number().min(0.01).max(5);

export const cameraSetupSchema = z.discriminatedUnion('driver', [
  z.strictObject({ driver: z.literal('simulated') }),
  mvsCameraSchema,
  replayCameraSchema,
]);

/** A rig settings file. `{}` is the simulated rig; beside a real camera, lights and belt default to manual. */
export const rigSettingsSchema = z
  .strictObject({
    format: z.literal(RIG_FORMAT).default(RIG_FORMAT),
    camera: cameraSetupSchema.default({ driver: 'simulated' }),
    lights: lightsSetupSchema.optional(),
    belt: beltSetupSchema.optional(),
    lux: luxSetupSchema.default({ driver: 'none' }),
    ejector: ejectorSetupSchema.default({ driver: 'none' }),
    line: lineOptionsSchema.prefault({}),
    simulator: simulatorSetupSchema.prefault({}),
    imaging: cameraSettingsSchema.partial().prefault({}),
    lightLevels: lightLevelsSchema.default([180, 180]),
    beltSpeedMps: beltSpeedSchema.default(0.2),
    mmPerPixel: mmPerPixelSchema.default(0.1),
    minLumpMm: z.number().min(5).max(500).default(25),
  })
  .transform(({ lights, belt, imaging, ...settings }) => {
    const usual =
      settings.camera.driver === 'simulated' ? ({ driver: 'simulated' } as const) : ({ driver: 'manual' } as const);
    return {
      ...settings,
      lights: lights ?? usual,
      belt: belt ?? usual,
      imaging: { exposureUs: 500, gainDb: 0, ...imaging },
    };
  });
export type RigSettings = z.output<typeof rigSettingsSchema>;

/** The tray being captured, or the last one. */
export interface TrayState {
  label: Label;
  isOpen: boolean;
  /** Counted only once they are on the disk. */
  stored: number;
  setAside: Record<SetAsideReason, number>;
  frames: number;
  droppedFrames: number;
  seconds: number;
  /** What ended the tray early. */
  problem?: Problem;
}

/** The profile in force. */
export interface ProfileState {
  id: string;
  name: string;
  /** The settings by which the rig has left it. */
  departures: SettingName[];
}

export interface RigState {
  file?: string;
  settings: RigSettings;
  camera: CameraState;
  watch: FrameState['watch'];
  watchProblem?: Problem;
  lights: LightsState;
  belt: BeltState;
  lux?: LuxState;
  ejector?: DeviceStatus;
  tray?: TrayState;
  line?: LineState;
  profile?: ProfileState;
  calibration?: ProcedureState;
  simulatedFaults: SimulatedFault[];
  /** Why the belt was stopped unasked; shown until the next start. */
  interruption?: Problem;
}

export const DEVICES = ['camera', 'lights', 'belt', 'lux', 'ejector'] as const;
export type Device = (typeof DEVICES)[number];
