import type { RgbImage } from '../image.ts';
import type { Problem } from '../problem.ts';
import type { CameraSettings, CameraState } from './camera.ts';

export type SetAsideReason = 'touching' | 'cutOff' | 'blurred' | 'tooSmall';

/** In frame pixels, from the top left corner. */
export interface Point {
  xPx: number;
  yPx: number;
}

export interface Area extends Point {
  widthPx: number;
  heightPx: number;
}

export interface FrameState {
  camera: CameraState;
  watch: 'off' | 'learning' | 'watching';
  /** Why watching has ended or is held up. `replayEnded` comes with `off`, after the last finding. */
  problem?: Problem;
  /** The belt's steady speed in the frames, while a line runs. */
  speedMps?: number;
}

export interface WatchOptions {
  mmPerPixel: number;
  /** A lump narrower than this is set aside as too small. */
  minLumpMm: number;
}

export interface PreviewView {
  /** 1 shows the whole frame; 4 shows a full-size frame pixel for pixel. */
  zoom: number;
  /** Fractions of the frame's width and height. */
  centreX: number;
  centreY: number;
  markClipping: boolean;
}

export interface Outline {
  lumpNumber: number;
  state: 'tracking' | 'accepted' | SetAsideReason;
  polygon: Point[];
}

export interface Preview {
  widthPx: number;
  heightPx: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
  frameNumber: number;
  frameWidthPx: number;
  frameHeightPx: number;
  /** The part of the frame that the picture shows. */
  shown: Area;
  /** Counts of 256 brightness levels, sampled over the whole frame at any zoom. */
  histogram: number[];
  /** The fraction of those samples with a channel at full scale. */
  clippedShare: number;
  outlines: Outline[];
}

export interface LumpPictures {
  /** The same for all pictures of one lump. It is unique within one frame loop only. */
  lumpNumber: number;
  /** Lump surface only, at the sensor's scale. */
  crop: RgbImage;
  /** The whole lump, reduced. */
  overview: RgbImage;
  /** As read back for that frame. */
  settings: CameraSettings;
}

interface Sighting {
  frameNumber: number;
  centre: Point;
  outline: Point[];
  lengthMm: number;
  widthMm: number;
}

export type Finding = Sighting &
  (
    | ({ verdict: 'accepted'; cropCentre: Point } & LumpPictures)
    | ({ verdict: SetAsideReason } & Omit<LumpPictures, 'crop'>)
  );
