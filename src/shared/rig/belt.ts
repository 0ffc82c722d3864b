import { z } from 'zod';
import type { DeviceStatus } from './device.ts';
import { DRIVE_NAMES, driveProfileSchema } from './drive-profiles.ts';
import { modbusLinkSchema } from './link.ts';

export const MIN_BELT_SPEED_MPS = 0.01;
export const MAX_BELT_SPEED_MPS = 3;
export const beltSpeedSchema = z.number().min(MIN_BELT_SPEED_MPS).max(MAX_BELT_SPEED_MPS);
export const hzPerMpsSchema = z.number().min(1).max(2000);

/** The ways that lumps can travel in the picture. */
export const DIRECTIONS = ['right', 'left', 'down', 'up'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface BeltReading {
  running: boolean;
  /** As the drive reports it; zero at rest. */
  speedMps: number;
}

/** While the drive does not answer, the reading is the last one it gave. */
export type BeltState = DeviceStatus & BeltReading;

const modbusBeltSetupSchema = z.strictObject({
  driver: z.literal('modbus'),
  link: modbusLinkSchema,
  /** A make, or a custom profile written out. No default: one make's stop is another's start. */
  profile: z.union([z.enum(DRIVE_NAMES), driveProfileSchema]),
  /** The default errs on the slow side until the rig's own figure is measured. */
  hzPerMps: hzPerMpsSchema.default(50),
  direction: z.enum(['forward', 'reverse']).default('forward'),
  /** The technician's word that the drive's communication timeout is on. Counts only where it cannot be read. */
  timeoutConfirmed: z.boolean().default(false),
});
export type ModbusBeltSetup = z.infer<typeof modbusBeltSetupSchema>;

export const beltSetupSchema = z.discriminatedUnion('driver', [
  z.strictObject({ driver: z.literal('simulated') }),
  z.strictObject({ driver: z.literal('manual') }),
  modbusBeltSetupSchema,
]);
export type BeltSetup = z.infer<typeof beltSetupSchema>;
