import { z } from 'zod';
import { type ClassCounts, type ClassLabel, type Label, LABELS, PARTS } from './dataset.ts';

/** Reasons to look at a crop again. */
export const CONCERNS = ['suggested', 'doubted', 'alike', 'conflict', 'blurred', 'clipped'] as const;
export type Concern = (typeof CONCERNS)[number];

export const CROP_ORDERS = [
  ...['newest', 'oldest', 'label', 'batch', 'lump', 'profile', 'part'],
  ...['sharpness', 'clipping', 'certainty', 'disagreement', 'alike'],
] as const;
export type CropOrder = (typeof CROP_ORDERS)[number];

export const cropFilterSchema = z.strictObject({
  label: z.enum(LABELS).optional(),
  part: z.enum(PARTS).optional(),
  concern: z.enum(CONCERNS).optional(),
  batchId: z.int().optional(),
  lump: z.string().optional(),
  profileId: z.string().optional(),
  /** The first and last day, as 2027-01-31. */
  fromDay: z.iso.date().optional(),
  toDay: z.iso.date().optional(),
  capturedOnly: z.boolean().optional(),
  /** Only the crops in the bin, which are otherwise left out. */
  binned: z.boolean().optional(),
});
export type CropFilter = z.infer<typeof cropFilterSchema>;

/** What the filters can be set to, newest first. */
export interface FilterChoices {
  batches: { id: number; notes: string; createdAt: string }[];
  profiles: { id: string; name: string }[];
  days: string[];
}

/** How the classes are spread over capture days or calibration profiles. */
export interface Association {
  groups: (ClassCounts & { name: string })[];
  /** The balanced accuracy of guessing the class from the group alone: a half if unrelated, 1 if it gives it away. */
  guessAccuracy: number;
}

export const SHARPNESS_STEP = 0.05;

export interface Health {
  concerns: Record<Concern, number>;
  /** Until a model has been asked, no label is suggested or doubted. */
  isScored: boolean;
  /** For each step of sharpness that holds any crop. */
  sharpness: (ClassCounts & { step: number })[];
  byDay: Association;
  byProfile: Association;
}

/** A crop on the first two principal components of its features. */
export interface ScatterPoint {
  id: number;
  label: Label;
  x: number;
  y: number;
}

export const GLYPH_CELL_PX = 20;

/** What the paper's method sees in a crop. Pictures are square, a byte a pixel. */
export interface MethodView {
  filtered: Uint8Array;
  lbpImage: Uint8Array;
  /** For each cell of `GLYPH_CELL_PX`, row by row, the mean gradient in each direction. */
  glyphs: number[][];
  hog: number[];
  lbp: number[];
}

export interface ModelHelp {
  /** Crops that the model was fitted to. */
  fitted: number;
  /** Labelled crops whose label the model gave, without having seen their lump. */
  agreedShare: number;
  suggested: Record<ClassLabel, number>;
}
