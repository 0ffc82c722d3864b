import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import type { Point, SetAsideReason, WatchOptions } from '#shared/rig/frames.ts';
import type { Frame } from './frame.ts';
import { boundsOf, spansOf } from './geometry.ts';
import { cropAbout, overviewOf } from './pictures.ts';
import { sharpnessOf } from './sharpness.ts';
import type { Silhouette } from './silhouette.ts';

const LEAST_CONTRAST = 5.8;
const LEAST_RIM_CONTRAST = 3.7;
const LEAST_ABRUPTNESS = 0.45;
const LEAST_CROP_MARGIN_PX = 4;
const LEAST_SHARPNESS = 0.42;
/** Lumps pressed together leave a notch at each end of their seam, at least this share of their radius deep. */
const SEAM_SHARE = 0.28;
/** Things narrower than this share of the smallest usable lump are dirt, and not worth a line in the list. */
const DIRT_SHARE = 0.6;

/** What one look at a lump showed. */
export type Inspection = { centre: Point; lengthMm: number; widthMm: number; overview: RgbImage } & (
  { verdict: 'accepted'; crop: RgbImage; cropCentre: Point } | { verdict: SetAsideReason }
);

/** Nothing means that it is no lump, but a stain or dirt. */
export function inspect(frame: Frame, silhouette: Silhouette, options: WatchOptions): Inspection | undefined {
  const { region, outline, contrast, rimContrast, abruptness, seamPx, cropCentre, cropMarginPx } = silhouette;
  const { lengthPx, widthPx } = spansOf(outline);
  const leastWidthPx = Math.max(CROP_SIDE_PX, options.minLumpMm / options.mmPerPixel);
  if (contrast < LEAST_CONTRAST || rimContrast < LEAST_RIM_CONTRAST || abruptness < LEAST_ABRUPTNESS) return undefined;
  if (widthPx < DIRT_SHARE * leastWidthPx && !region.reachesEdge) return undefined;
  const seen = {
    centre: region.centre,
    lengthMm: lengthPx * options.mmPerPixel,
    widthMm: widthPx * options.mmPerPixel,
    overview: overviewOf(frame, boundsOf(outline)),
  };
  if (region.neighbours.length > 0 || seamPx > SEAM_SHARE * region.radiusPx) return { ...seen, verdict: 'touching' };
  if (region.reachesEdge) return { ...seen, verdict: 'cutOff' };
  if (widthPx < leastWidthPx || cropMarginPx < LEAST_CROP_MARGIN_PX) return { ...seen, verdict: 'tooSmall' };
  const crop = cropAbout(frame, cropCentre);
  return sharpnessOf(crop) < LEAST_SHARPNESS
    ? { ...seen, verdict: 'blurred' }
    : { ...seen, verdict: 'accepted', crop, cropCentre };
}
