import type { PackedCorrection } from '#core/calibration/correction.ts';
import type { Field } from '#core/calibration/field.ts';
import type { Profile } from '#shared/calibration/profile.ts';
import type { Direction } from '#shared/rig/belt.ts';
import type { LightLevels } from '#shared/rig/lights.ts';

/** Scale and speed are each known to 1%. */
const BLUR_MARGIN = 0.98;

/** What the steps have found, beyond the devices' own settings. Each step reads only what earlier ones have written. */
export interface Draft {
  mmPerPixel: number;
  beltSpeedMps: number;
  beltDirection: Direction;
  /** Balanced, and at the target illuminance. */
  litLevels: LightLevels;
  greyTarget: number;
  dark: Field;
  correction: PackedCorrection;
  card: Profile['card'];
}

/** The longest exposure in which the belt moves less than a pixel. */
export function blurLimitUs({ mmPerPixel, beltSpeedMps }: Draft): number {
  return Math.floor((BLUR_MARGIN * 1000 * mmPerPixel) / beltSpeedMps);
}
