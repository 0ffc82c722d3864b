import { z } from 'zod';
import type { CameraSettings } from './rig/camera.ts';
import type { LightLevels } from './rig/lights.ts';

export const CLASSES = ['coal', 'gangue'] as const;
export type ClassLabel = (typeof CLASSES)[number];

/** Only the two classes are trained on; the rest are kept. */
export const LABELS = [...CLASSES, 'mixed', 'foreign', 'unlabelled'] as const;
export type Label = (typeof LABELS)[number];

export const SPLIT_MODES = ['lump', 'random'] as const;
export const SOURCES = ['real', 'simulated', 'both'] as const;
export type Source = (typeof SOURCES)[number];
export const PARTS = ['train', 'test'] as const;
export type Part = (typeof PARTS)[number];

export const splitSchema = z.strictObject({
  mode: z.enum(SPLIT_MODES).default('lump'),
  seed: z.int().min(0).max(1_000_000_000).default(1),
  testShare: z.number().min(0.05).max(0.5).default(0.3),
  /** `auto` takes the real crops if there are any, and otherwise the simulated ones. */
  source: z.enum(['auto', ...SOURCES]).default('auto'),
  /** A frozen version of the dataset, instead of the crops as they are now. */
  version: z.int().min(1).optional(),
});
export type SplitSettings = z.infer<typeof splitSchema>;

export type ClassCounts = Record<ClassLabel, number>;

/** The calibration profile in force when a crop was taken. */
export interface ProfileMark {
  id: string;
  name: string;
  /** A setting had been changed by hand since it was applied. */
  hasLeft: boolean;
}

/** The crops that a split, comparison or model was made from. */
export interface DataDescription extends ClassCounts {
  lumps: number;
  simulatedCrops: number;
  /** Most crops first. Crops without a profile are not listed. */
  profiles: (ProfileMark & { crops: number })[];
  /** The least and greatest factor by which a picture was resized to make its crop. */
  scaleFactors: [number, number];
}

export interface SplitSummary {
  settings: SplitSettings;
  parts: Record<Part, ClassCounts>;
  /** Crops or labels have changed since the split was drawn. */
  stale: boolean;
}

export const EDIT_KINDS = [
  'relabel',
  'accept',
  'bin',
  'restore',
  'merge',
  'mergeAlike',
  'separate',
  'notAlike',
] as const;
export type EditKind = (typeof EDIT_KINDS)[number];

export interface Edit {
  kind: EditKind;
  crops: number;
}

export interface DatasetSummary {
  /** Crops in the bin are counted in `binned` alone. */
  labels: Record<Label, number>;
  binned: number;
  undo?: Edit;
  redo?: Edit;
  /** All crops of the two classes. */
  trainable: DataDescription;
  split?: SplitSummary;
}

/** As read back from the devices when the crop was taken. */
export interface CaptureConditions {
  camera: CameraSettings;
  lightLevels?: LightLevels;
  beltSpeedMps: number;
  lux?: number;
  mmPerPixel: number;
  profile?: ProfileMark;
}

export interface CropListing {
  id: number;
  label: Label;
  simulated: boolean;
  part: Part | null;
  /** What a model takes an unlabelled or doubted crop for. */
  suggestion: ClassLabel | null;
  /** Shared by near-duplicates. */
  alikeGroup: number | null;
}

export type LabelOrigin = 'import' | 'capture' | 'person' | 'accepted' | 'undo' | 'redo';

export interface CropDetails extends CropListing {
  lump: string | null;
  file: string | null;
  scaleFactor: number;
  conditions: CaptureConditions | null;
  notes: string;
  hasOverview: boolean;
  createdAt: string;
  sharpness: number;
  clippedShare: number;
  score: number | null;
  /** Oldest first. */
  history: { label: Label; origin: LabelOrigin; createdAt: string }[];
}

export interface VersionListing {
  version: number;
  createdAt: string;
  data: DataDescription;
}
