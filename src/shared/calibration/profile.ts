import { z } from 'zod';
import { beltSpeedSchema, DIRECTIONS, hzPerMpsSchema } from '../rig/belt.ts';
import { cameraSettingsSchema } from '../rig/camera.ts';
import { lightLevelsSchema } from '../rig/lights.ts';
import { mmPerPixelSchema } from '../rig/settings.ts';
import { type Check, CHECK_NAMES } from './checks.ts';

export const PROFILE_FORMAT = 1;
export const PROFILE_EXTENSION = 'glprofile';
export const MAX_PROFILE_NAME_LENGTH = 60;
export const MAX_FIELD_CELLS = 160;

export const profileNameSchema = z.string().trim().min(1).max(MAX_PROFILE_NAME_LENGTH);

const cellCount = z.int().min(1).max(MAX_FIELD_CELLS);

/** One value for each square cell of the calibrated region, row by row, as 16-bit little-endian numbers in base64. */
const packedFieldSchema = z
  .strictObject({ columns: cellCount, rows: cellCount, cellPx: z.int().min(2).max(4096), values: z.base64() })
  .refine(({ columns, rows, values }) => values.replace(/=+$/, '').length === Math.ceil((8 * columns * rows) / 3), {
    message: 'the number of values does not fit the grid',
  });
export type PackedField = z.infer<typeof packedFieldSchema>;

/** All that a profile sets. The frame rate and trigger do not change a picture, and stay the rig's own. */
const profileSettingsSchema = z.strictObject({
  imaging: cameraSettingsSchema.omit({ frameRateFps: true, trigger: true }),
  lightLevels: lightLevelsSchema,
  beltSpeedMps: beltSpeedSchema,
  /** Absent for a belt with its own knob. */
  hzPerMps: hzPerMpsSchema.optional(),
  mmPerPixel: mmPerPixelSchema,
});
export type ProfileSettings = z.infer<typeof profileSettingsSchema>;

/** The result of one calibration: plain JSON of about 55 kB, which never changes. */
export const profileSchema = z.strictObject({
  format: z.literal(PROFILE_FORMAT),
  id: z.uuid(),
  name: profileNameSchema,
  createdAt: z.iso.datetime(),
  release: z.string().max(64),
  simulated: z.boolean(),
  camera: z.strictObject({ model: z.string().max(128), serialNumber: z.string().max(128) }),
  settings: profileSettingsSchema,
  beltDirection: z.enum(DIRECTIONS),
  /** A corrected pixel is (raw - dark) x flat. */
  dark: packedFieldSchema,
  flat: packedFieldSchema,
  /** How the grey card looked, for the daily check. */
  card: z.strictObject({ level: z.number().min(1).max(255), grain: z.number().min(0).max(1) }),
  checks: z.array(z.strictObject({ name: z.enum(CHECK_NAMES), value: z.number(), passed: z.boolean() })).max(100),
});
export type Profile = z.infer<typeof profileSchema>;
export type ProfileListing = Omit<Profile, 'dark' | 'flat'>;

/** The profile that a rig works under. Its `settings` are the profile's own until a daily check restores brightness. */
export interface InForce {
  profile: Profile;
  settings: ProfileSettings;
}

export interface DailyCheck {
  createdAt: string;
  checks: Check[];
  /** Made straight after restoring brightness. */
  restored: boolean;
}
