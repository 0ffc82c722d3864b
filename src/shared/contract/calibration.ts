import { z } from 'zod';
import { STEPS, type StepResult, USUAL_TARGET_WIDTH_MM } from '../calibration/procedure.ts';
import { type DailyCheck, type ProfileListing, profileNameSchema } from '../calibration/profile.ts';
import { beltSpeedSchema } from '../rig/belt.ts';
import { LANGUAGES } from '../texts/text.ts';
import { answers, nothing, path } from './call.ts';

const profile = z.strictObject({ id: z.uuid() });

export const stepRequestSchema = z.strictObject({
  step: z.enum(STEPS).exclude(['belt']),
  /** For `scale`: the target's shorter side, or its diameter. */
  targetWidthMm: z.number().min(5).max(1000).default(USUAL_TARGET_WIDTH_MM),
  /** For `lights` without a sensor: a meter's reading, at the present levels. */
  lux: z.number().min(1).max(200_000).optional(),
});
export type StepRequest = z.infer<typeof stepRequestSchema>;

/** The middle of the latest frame. `medians` are grey crops, one for each of MEDIAN_SIZES_PX. */
export interface CloseLook {
  sharpness: number;
  medians: Uint8Array[];
}

/** Calls that touch a device. Only `startBelt` moves the belt. */
export const calibrationCalls = {
  'calibration.begin': answers()(nothing),
  'calibration.measure': answers<StepResult>()(stepRequestSchema),
  /** The belt step. The belt has stopped again when it answers. */
  'calibration.startBelt': answers<StepResult>()(z.strictObject({ speedMps: beltSpeedSchema })),
  'calibration.look': answers<CloseLook>()(nothing),
  /** Stores the result as a profile, and puts it in force. */
  'calibration.save': answers<ProfileListing>()(z.strictObject({ name: profileNameSchema })),
  /** Restores the earlier settings. */
  'calibration.cancel': answers()(nothing),
  'calibration.apply': answers()(profile),
  'calibration.check': answers<StepResult>()(z.strictObject({ restoreBrightness: z.boolean().default(false) })),
};

export const profileCalls = {
  'profiles.list': answers<ProfileListing[]>()(nothing),
  'profiles.dailyChecks': answers<DailyCheck[]>()(profile),
  'profiles.export': answers()(profile.extend({ path })),
  'profiles.import': answers<{ id: string }>()(z.strictObject({ path })),
  'profiles.certificate': answers()(profile.extend({ path, language: z.enum(LANGUAGES).default('en') })),
};
