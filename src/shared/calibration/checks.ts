import type { Problem } from '../problem.ts';

/** The grey level that an 18% card is brought to, unless coal's highlights ask for less. */
export const GREY_TARGET = 118;
export const TARGET_LUX = 2000;
export const SMALLEST_LUMP_MM = 40;
/** Beyond this, noise drowns the texture that the features describe. */
export const MAX_GAIN_DB = 12;

export interface Limit {
  /** A `%` value is held as a fraction. */
  unit: '' | '%' | '%/min' | 'mm' | 'mm/px' | 'm/s' | 'Hz' | 'lx' | 'px' | 'dB';
  decimals: number;
  min?: number;
  max?: number;
}

const LIMITS = {
  picture: { unit: '', decimals: 0, min: 20 },
  lumpContrast: { unit: '%', decimals: 0, min: 0.06 },
  focus: { unit: '', decimals: 2, min: 0.6 },
  scale: { unit: 'mm/px', decimals: 4, min: 0.01, max: 5 },
  viewWidth: { unit: 'mm', decimals: 0 },
  viewHeight: { unit: 'mm', decimals: 0 },
  cropDiagonal: { unit: 'mm', decimals: 1, max: SMALLEST_LUMP_MM },
  beltSpeed: { unit: 'm/s', decimals: 3, min: 0.005 },
  beltError: { unit: '%', decimals: 2, min: -0.01, max: 0.01 },
  knobError: { unit: '%', decimals: 1, min: -0.05, max: 0.05 },
  hzPerMps: { unit: 'Hz', decimals: 2 },
  cardTexture: { unit: '%', decimals: 2, max: 0.015 },
  cardCover: { unit: '%', decimals: 0, max: 0.45 },
  weakerLight: { unit: '%', decimals: 0, min: 0.15 },
  balance: { unit: '%', decimals: 1, max: 0.03 },
  lightEvenness: { unit: '%', decimals: 1, max: 0.4 },
  lux: { unit: 'lx', decimals: 0, min: 0.95 * TARGET_LUX },
  flicker: { unit: '%', decimals: 2, max: 0.01 },
  drift: { unit: '%/min', decimals: 2, min: -0.02, max: 0.02 },
  greyError: { unit: '%', decimals: 2, min: -0.02, max: 0.02 },
  blur: { unit: 'px', decimals: 2, max: 1 },
  gain: { unit: 'dB', decimals: 1, max: MAX_GAIN_DB },
  colour: { unit: '%', decimals: 2, max: 0.02 },
  clipping: { unit: '%', decimals: 2, max: 0.005 },
  greyTarget: { unit: '', decimals: 0, min: GREY_TARGET / 2 },
  darkLevel: { unit: '', decimals: 2, max: 16 },
  finalGreyError: { unit: '%', decimals: 2, min: -0.02, max: 0.02 },
  evenness: { unit: '%', decimals: 2, max: 0.03 },
  brightness: { unit: '%', decimals: 2, min: -0.02, max: 0.02 },
  sharpness: { unit: '%', decimals: 0, min: 0.7 },
  newDust: { unit: '', decimals: 0, max: 0 },
} as const satisfies Record<string, Limit>;

export type CheckName = keyof typeof LIMITS;
export const CHECK_NAMES = Object.keys(LIMITS) as CheckName[];
export const limitOf = (name: CheckName): Limit => LIMITS[name];

export interface Check {
  name: CheckName;
  value: number;
  passed: boolean;
  /** What to change, if it failed. */
  advice?: Problem;
}

export function judge(name: CheckName, value: number, advice?: Problem): Check {
  const { min = -Infinity, max = Infinity } = limitOf(name);
  const passed = value >= min && value <= max;
  return { name, value, passed, ...(!passed && { advice }) };
}

export const allPassed = (checks: readonly Check[]): boolean => checks.every(({ passed }) => passed);
