import { CROP_SIDE_PX } from '#shared/image.ts';
import type { Point } from '#shared/rig/frames.ts';
import { moved } from './geometry.ts';

const NUDGES_PX = [0, -3, 3, -6, 6, -9, 9];

export interface CropPlace {
  cropCentre: Point;
  /** From the crop to the nearest belt. Below zero, no crop fits. */
  cropMarginPx: number;
}

function roomiest(edge: Point[], centres: Point[]): CropPlace {
  let best = { cropCentre: centres[0], cropMarginPx: -Infinity };
  for (const centre of centres) {
    let reachPx = Infinity;
    for (const { xPx, yPx } of edge) {
      reachPx = Math.min(reachPx, Math.max(Math.abs(xPx - centre.xPx), Math.abs(yPx - centre.yPx)));
    }
    const cropMarginPx = reachPx - CROP_SIDE_PX / 2;
    if (cropMarginPx > best.cropMarginPx) best = { cropCentre: centre, cropMarginPx };
  }
  return best;
}

/** The centre of the largest upright square that no edge point enters, at or near one of the `starts`. */
export function placeCrop(edge: Point[], starts: Point[]): CropPlace {
  const { cropCentre } = roomiest(edge, starts);
  return roomiest(
    edge,
    NUDGES_PX.flatMap((xPx) => NUDGES_PX.map((yPx) => moved(cropCentre, { xPx, yPx }))),
  );
}
