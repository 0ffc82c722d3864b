import type { CaptureConditions } from '#shared/dataset.ts';
import type { ImagingConditions } from '#shared/model.ts';

/** Cameras round what they are given, so a setting read back may differ by this share and still be the same. */
const RELATIVE_TOLERANCE = 0.02;
const GAIN_TOLERANCE_DB = 0.2;

export interface ImagingDifference {
  setting: string;
  expected: number | string;
  found: number | string;
}

/** The frame rate, region and trigger are left out: they do not change how a lump's surface looks. */
function visibleSettings({ camera, lightLevels, mmPerPixel }: ImagingConditions): Record<string, number | string> {
  const { exposureUs, gainDb, pixelFormat, whiteBalance } = camera;
  return {
    exposureUs,
    gainDb,
    pixelFormat,
    'whiteBalance.red': whiteBalance.red,
    'whiteBalance.green': whiteBalance.green,
    'whiteBalance.blue': whiteBalance.blue,
    ...(lightLevels && { 'lightLevels.0': lightLevels[0], 'lightLevels.1': lightLevels[1] }),
    mmPerPixel,
  };
}

/** Empty if pictures taken under `actual` look as the model expects. Light levels count only if both have them. */
export function imagingDifferences(wanted: ImagingConditions, actual: ImagingConditions): ImagingDifference[] {
  const actualSettings = visibleSettings(actual);
  return Object.entries(visibleSettings(wanted))
    .map(([setting, expected]) => ({ setting, expected, found: actualSettings[setting] ?? expected }))
    .filter(({ setting, expected, found }) =>
      typeof expected === 'number' && typeof found === 'number'
        ? Math.abs(found - expected) > (setting === 'gainDb' ? GAIN_TOLERANCE_DB : RELATIVE_TOLERANCE * expected)
        : found !== expected,
    );
}

/** Restoring a profile's brightness changes light levels or gain precisely so that crops look as they did. */
function lookAlike(a: CaptureConditions, b: CaptureConditions): boolean {
  if (a.profile?.id !== b.profile?.id) return false;
  return (a.profile?.hasLeft === false && b.profile?.hasLeft === false) || imagingDifferences(a, b).length === 0;
}

/** The conditions of the largest group of crops that look alike, in the order given. */
export function usualConditions(all: readonly CaptureConditions[]): CaptureConditions[] {
  const groups: CaptureConditions[][] = [];
  for (const conditions of all) {
    const group = groups.find(([first]) => lookAlike(first, conditions));
    if (group) group.push(conditions);
    else groups.push([conditions]);
  }
  return groups.sort((a, b) => b.length - a.length).at(0) ?? [];
}
