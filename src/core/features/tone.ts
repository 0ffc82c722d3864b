import { CROP_SIDE_PX } from '#shared/image.ts';
import type { FamilySettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { byteCounts, EVERY_BYTE } from './histogram.ts';
import { DARK_FLOOR } from './pyramid.ts';

/** The places, counted from 1 among the pixels in rising order, of the dark tail, the median and the bright tail. */
export function toneRanks({ tailPercent }: FamilySettings['tone']): number[] {
  return [tailPercent, 50, 100 - tailPercent].map((percent) => (percent * CROP_SIDE_PX ** 2) / 100);
}

/** Coal is dark with bright glints; rock is an even grey. */
export function toneFeatures(grey: Block<Uint8Array>, settings: FamilySettings['tone']): number[] {
  const counts = byteCounts(grey, EVERY_BYTE);
  return toneRanks(settings).map((rank) => {
    let value = 0;
    for (let seen = counts[0]; seen < rank; seen += counts[value]) value++;
    return Math.log(value + DARK_FLOOR);
  });
}
