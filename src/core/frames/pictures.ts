import { clamp } from '#shared/arithmetic.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import type { Area, Point, Preview, PreviewView } from '#shared/rig/frames.ts';
import type { Frame, Sampling } from './frame.ts';

const PREVIEW_SIDE_PX = 612;

const OVERVIEW_SIDE_PX = 200;
const OVERVIEW_MARGIN = 0.1;

/** An area of the given size about `centre`, pushed inside the frame. */
function areaAbout(frame: Frame, centre: Point, wantedWidthPx: number, wantedHeightPx: number): Area {
  const widthPx = clamp(Math.round(wantedWidthPx), 1, frame.widthPx);
  const heightPx = clamp(Math.round(wantedHeightPx), 1, frame.heightPx);
  return {
    xPx: clamp(Math.round(centre.xPx - widthPx / 2), 0, frame.widthPx - widthPx),
    yPx: clamp(Math.round(centre.yPx - heightPx / 2), 0, frame.heightPx - heightPx),
    widthPx,
    heightPx,
  };
}

function sampling({ xPx, yPx, widthPx, heightPx }: Area, longerSidePx: number): Sampling {
  const stepPx = Math.max(widthPx, heightPx) / longerSidePx;
  const count = (lengthPx: number): number => Math.max(1, Math.round(lengthPx / stepPx));
  return { xPx, yPx, stepPx, columns: count(widthPx), rows: count(heightPx) };
}

export function cropAbout(frame: Frame, centre: Point): RgbImage {
  const area = areaAbout(frame, centre, CROP_SIDE_PX, CROP_SIDE_PX);
  const crop = frame.rgb(sampling(area, CROP_SIDE_PX));
  frame.correct?.(crop, area);
  return crop;
}

export function overviewOf(frame: Frame, { xPx, yPx, widthPx, heightPx }: Area): RgbImage {
  const marginPx = OVERVIEW_MARGIN * Math.max(widthPx, heightPx);
  const centre = { xPx: xPx + widthPx / 2, yPx: yPx + heightPx / 2 };
  return frame.rgb(sampling(areaAbout(frame, centre, widthPx + marginPx, heightPx + marginPx), OVERVIEW_SIDE_PX));
}

export function previewOf(frame: Frame, view: PreviewView): Omit<Preview, 'frameNumber' | 'outlines'> {
  const { zoom } = view;
  const centre = { xPx: view.centreX * frame.widthPx, yPx: view.centreY * frame.heightPx };
  const shown = areaAbout(frame, centre, frame.widthPx / zoom, frame.heightPx / zoom);
  const picture = sampling(shown, PREVIEW_SIDE_PX);
  return {
    widthPx: picture.columns,
    heightPx: picture.rows,
    rgba: frame.rgba(picture, view.markClipping),
    frameWidthPx: frame.widthPx,
    frameHeightPx: frame.heightPx,
    shown,
    ...frame.levels(),
  };
}
