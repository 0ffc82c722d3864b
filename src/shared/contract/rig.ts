import { z } from 'zod';
import { CLASSES, LABELS } from '../dataset.ts';
import { beltSpeedSchema } from '../rig/belt.ts';
import { type CameraDescription, cameraSettingsSchema } from '../rig/camera.ts';
import type { Preview } from '../rig/frames.ts';
import { lightLevelsSchema } from '../rig/lights.ts';
import type { SerialPortInfo } from '../rig/link.ts';
import { rigSettingsSchema, type RigState } from '../rig/settings.ts';
import { SIMULATED_FAULTS } from '../rig/simulator.ts';
import { calibrationCalls } from './calibration.ts';
import { answers, nothing, path } from './call.ts';
import { lineCalls, type LineEvents } from './line.ts';

export const MAX_NOTES_LENGTH = 500;
const MAX_ZOOM = 8;

const share = z.number().min(0).max(1).default(0.5);
const labelled = z.strictObject({ label: z.enum(LABELS), notes: z.string().max(MAX_NOTES_LENGTH).default('') });

export const rigCalls = {
  /** With `settings`, they are used and saved to `file`; without, `file` is read. Neither gives the simulated rig. */
  'rig.connect': answers<RigState>()(z.strictObject({ file: path.optional(), settings: rigSettingsSchema.optional() })),
  'rig.disconnect': answers()(nothing),
  'rig.state': answers<RigState | null>()(nothing),
  'rig.listPorts': answers<SerialPortInfo[]>()(nothing),
  'rig.listCameras': answers<Pick<CameraDescription, 'model' | 'serialNumber'>[]>()(
    z.strictObject({ libraryPath: z.string().default('') }),
  ),
  'rig.setCamera': answers()(cameraSettingsSchema.partial()),
  'rig.trigger': answers()(nothing),
  'rig.setLights': answers()(z.strictObject({ levels: lightLevelsSchema })),
  /** Never sets a resting belt moving. */
  'rig.setBeltSpeed': answers()(z.strictObject({ speedMps: beltSpeedSchema })),
  'rig.startBelt': answers()(nothing),
  'rig.stop': answers()(nothing),
  'rig.preview': answers<Preview | null>()(
    z.strictObject({
      zoom: z.number().min(1).max(MAX_ZOOM).default(1),
      centreX: share,
      centreY: share,
      markClipping: z.boolean().default(false),
    }),
  ),

  'capture.crop': answers()(labelled),
  /** Starts the belt, and stores one crop of each lump until `count` are stored or the tray is finished. */
  'capture.startTray': answers()(labelled.extend({ count: z.int().min(1).max(1_000_000).optional() })),
  'capture.finishTray': answers()(nothing),

  ...calibrationCalls,
  ...lineCalls,

  'simulator.place': answers()(z.strictObject({ material: z.enum(CLASSES) })),
  'simulator.setFault': answers()(z.strictObject({ fault: z.enum(SIMULATED_FAULTS), active: z.boolean() })),
};

/** The interface that makes one of these calls owns the belt, which stops when that interface goes away. */
export const BELT_STARTING_CALLS: readonly string[] = [
  'rig.startBelt',
  'capture.startTray',
  'line.start',
  'line.setEjecting',
  'calibration.startBelt',
] satisfies (keyof typeof rigCalls)[];

export interface RigEvents extends LineEvents {
  rig: RigState | null;
}
