import { clamp } from '#shared/arithmetic.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import type { Point, SetAsideReason, WatchOptions } from '#shared/rig/frames.ts';
import type { Frame } from './frame.ts';
import { boundsOf, spansOf } from './geometry.ts';
import { cropAbout, overviewOf } from './pictures.ts';
import type { Region } from './regions.ts';
import { sharpnessOf } from './sharpness.ts';
import type { Silhouette } from './silhouette.ts';

/** Contrast times rim contrast. The clean patches of a very dirty belt reach about 21. */
const LEAST_DISTINCTNESS = 25;
const LEAST_RIM_CONTRAST = 3.6;
/** Scratches and specks that lie close together can reach the limits above, but only over a small area. */
const LEAST_CONTRAST_WHEN_SMALL = 8;
const LEAST_ABRUPTNESS = 0.45;
/** The darkest part of a shadow passes for lump, so the crop keeps further in the deeper the shadow is. */
const MARGIN_PX_PER_SHADOW = 200;
const FAINTEST_SHADOW = 0.08;
const MAX_SHADOW_MARGIN_PX = 30;
const LEAST_SHARPNESS = 0.55;
/** Lumps pressed together leave a notch at each end of their seam, at least this share of their radius deep. */
const SEAM_SHARE = 0.4;
/** Things narrower than this share of the smallest usable lump are dirt, and not worth a line in the list. */
const DIRT_SHARE = 0.6;

/** What one look at a lump showed. */
export type Inspection = { centre: Point; outline: Point[]; lengthMm: number; widthMm: number; overview: RgbImage } & (
  { verdict: 'accepted'; crop: RgbImage; cropCentre: Point } | { verdict: SetAsideReason }
);

/** Nothing means that it is no lump, but a stain or dirt. */
export function inspect(frame: Frame, silhouette: Silhouette, options: WatchOptions): Inspection | undefined {
  const { region, outline, contrast, rimContrast, abruptness, shadow, seamPx, cropCentre, cropMarginPx } = silhouette;
  const { lengthPx, widthPx } = spansOf(outline);
  const leastWidthPx = Math.max(CROP_SIDE_PX, options.minLumpMm / options.mmPerPixel);
  const isDistinct = contrast * rimContrast >= LEAST_DISTINCTNESS && rimContrast >= LEAST_RIM_CONTRAST;
  if (!isDistinct || abruptness < LEAST_ABRUPTNESS) return undefined;
  const isDirt = ({ radiusPx }: Region): boolean => 2 * radiusPx < DIRT_SHARE * leastWidthPx;
  if (isDirt(region) || (cropMarginPx < 0 && contrast < LEAST_CONTRAST_WHEN_SMALL)) return undefined;
  const seen = {
    centre: region.centre,
    outline,
    lengthMm: lengthPx * options.mmPerPixel,
    widthMm: widthPx * options.mmPerPixel,
    overview: overviewOf(frame, boundsOf(outline)),
  };
  if (!region.neighbours.every(isDirt) || seamPx > SEAM_SHARE * region.radiusPx)
    return { ...seen, verdict: 'touching' };
  if (region.reachesEdge) return { ...seen, verdict: 'cutOff' };
  const shadowPx = clamp(MARGIN_PX_PER_SHADOW * (shadow - FAINTEST_SHADOW), 0, MAX_SHADOW_MARGIN_PX);
  if (widthPx < leastWidthPx || cropMarginPx < shadowPx) return { ...seen, verdict: 'tooSmall' };
  const crop = cropAbout(frame, cropCentre);
  return sharpnessOf(crop) < LEAST_SHARPNESS
    ? { ...seen, verdict: 'blurred' }
    : { ...seen, verdict: 'accepted', crop, cropCentre };
}
