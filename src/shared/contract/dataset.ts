import { z } from 'zod';
import {
  type ClassCounts,
  type CropDetails,
  type CropListing,
  type DatasetSummary,
  LABELS,
  PARTS,
  splitSchema,
} from '../dataset.ts';
import type { Problem } from '../problem.ts';
import { recipeSchema } from '../recipe.ts';
import type { SetAsideReason } from '../rig/frames.ts';
import { answers, id, nothing, path } from './call.ts';

export const DATASET_JOBS = ['import', 'features'] as const;
export const SHEET_ENCODINGS = ['utf-8', 'gb18030', 'big5', 'windows-1252', 'utf-16le'] as const;
export type SheetEncoding = (typeof SHEET_ENCODINGS)[number];
export const PICTURE_KINDS = ['crop', 'overview', 'set-aside'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

export interface Skipped {
  file: string;
  problem: Problem;
}

export interface ImportResult {
  imported: number;
  duplicates: number;
  skipped: Skipped[];
  /** Of the crops imported this time. */
  classes: ClassCounts;
}

export interface SetAsideListing {
  id: number;
  reason: SetAsideReason;
}

const count = z.int().min(1).max(500);

export const datasetCalls = {
  'dataset.import': answers<ImportResult>()(
    z.strictObject({ folder: path, encoding: z.enum(SHEET_ENCODINGS).default('utf-8') }),
  ),
  'dataset.summary': answers<DatasetSummary>()(nothing),
  /** Newest first. */
  'dataset.list': answers<{ total: number; crops: CropListing[] }>()(
    z.strictObject({
      label: z.enum(LABELS).optional(),
      part: z.enum(PARTS).optional(),
      capturedOnly: z.boolean().default(false),
      offset: z.int().min(0).default(0),
      count,
    }),
  ),
  'dataset.setAside': answers<SetAsideListing[]>()(z.strictObject({ count })),
  'dataset.details': answers<CropDetails>()(z.strictObject({ id })),
  'dataset.picture': answers<Uint8Array>()(z.strictObject({ kind: z.enum(PICTURE_KINDS), id })),
  'dataset.relabel': answers()(z.strictObject({ ids: z.array(id), label: z.enum(LABELS) })),
  'dataset.split': answers()(splitSchema),
  'features.extract': answers<{ msPerCrop: number; features: Record<string, number[]>; skipped: Skipped[] }>()(
    z.strictObject({ folder: path, recipe: recipeSchema }),
  ),
};
