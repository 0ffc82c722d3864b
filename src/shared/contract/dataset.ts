import { z } from 'zod';
import type { ClassCounts, CropDetails, CropListing, DatasetSummary, Label, VersionListing } from '../dataset.ts';
import { EDIT_KINDS, LABELS, splitSchema } from '../dataset.ts';
import { CROP_ORDERS, cropFilterSchema, type FilterChoices, type Health } from '../dataset-views.ts';
import type { MethodView, ModelHelp, ScatterPoint } from '../dataset-views.ts';
import type { Problem } from '../problem.ts';
import { recipeSchema } from '../recipe.ts';
import type { SetAsideReason } from '../rig/frames.ts';
import { answers, id, nothing, path } from './call.ts';

export const DATASET_JOBS = ['import', 'features', 'export', 'suggest', 'scatter', 'verify', 'backup'] as const;
export const SHEET_ENCODINGS = ['utf-8', 'gb18030', 'big5', 'windows-1252', 'utf-16le'] as const;
export type SheetEncoding = (typeof SHEET_ENCODINGS)[number];
const PICTURE_KINDS = ['crop', 'overview', 'set-aside'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];
export const EXPORT_FORMS = ['pictures', 'csv', 'libsvm'] as const;

export interface Skipped {
  file: string;
  problem: Problem;
}

const importSchema = z.strictObject({
  folder: path,
  /** A sheet at the top of the folder, or null to go by folder names. Left out, one named for labels is used. */
  sheet: z.string().nullish(),
  encoding: z.enum(SHEET_ENCODINGS).default('utf-8'),
  /** What folder names or cells such as 0 and 1 stand for. */
  meanings: z.array(z.tuple([z.string(), z.enum(LABELS)])).default([]),
});
export type ImportRequest = z.infer<typeof importSchema>;

export interface ImportPreview {
  /** Those at the top of the folder, and the one in use. */
  sheets: string[];
  sheet: string | null;
  labels: Record<Label, number>;
  lumps: number;
  /** Folder names or cells that name no label, commonest first. They are listed also once answered. */
  questions: { name: string; pictures: number }[];
  /** A few of the files. */
  examples: { file: string; label: Label; lump: string | null }[];
  skipped: Skipped[];
  /** Why the folder cannot be imported as asked. */
  problem?: Problem;
}

export interface ImportResult {
  imported: number;
  duplicates: number;
  /** Duplicates that gave an unlabelled crop its label. */
  labelled: number;
  skipped: Skipped[];
  /** Of the crops imported this time. */
  classes: ClassCounts;
}

const exportSchema = z.strictObject({
  folder: path,
  form: z.enum(EXPORT_FORMS).default('pictures'),
  bySplit: z.boolean().default(false),
  split: splitSchema.prefault({}),
  recipe: recipeSchema.prefault({}),
});
export type ExportRequest = z.infer<typeof exportSchema>;

export interface SetAsideListing {
  id: number;
  reason: SetAsideReason;
}

const count = z.int().min(1).max(500);
const ids = z.array(id);

export const datasetCalls = {
  'dataset.previewImport': answers<ImportPreview>()(importSchema),
  'dataset.import': answers<ImportResult>()(importSchema),
  'dataset.export': answers<{ exported: number }>()(exportSchema),
  'dataset.summary': answers<DatasetSummary>()(nothing),
  /** The newest that match. */
  'dataset.list': answers<{ crops: CropListing[]; total: number }>()(cropFilterSchema.extend({ count })),
  /** The ids of all that match, as the bytes of a Uint32Array. */
  'dataset.find': answers<Uint8Array>()(cropFilterSchema.extend({ order: z.enum(CROP_ORDERS).default('newest') })),
  'dataset.listings': answers<CropListing[]>()(z.strictObject({ ids })),
  'dataset.filterChoices': answers<FilterChoices>()(nothing),
  'dataset.setAside': answers<SetAsideListing[]>()(z.strictObject({ count })),
  'dataset.details': answers<CropDetails>()(z.strictObject({ id })),
  'dataset.picture': answers<Uint8Array>()(z.strictObject({ kind: z.enum(PICTURE_KINDS), id })),
  'dataset.methodView': answers<MethodView>()(z.strictObject({ id })),
  /** These two answer how many crops changed. */
  'dataset.relabel': answers<number>()(z.strictObject({ ids, label: z.enum(LABELS) })),
  'dataset.edit': answers<number>()(z.strictObject({ ids, kind: z.enum(EDIT_KINDS).exclude(['relabel']) })),
  'dataset.undo': answers()(nothing),
  'dataset.redo': answers()(nothing),
  'dataset.suggest': answers<ModelHelp>()(splitSchema.pick({ source: true })),
  'dataset.health': answers<Health>()(nothing),
  'dataset.scatter': answers<ScatterPoint[]>()(nothing),
  'dataset.split': answers()(splitSchema),
  'dataset.freeze': answers<number>()(splitSchema.pick({ source: true })),
  'dataset.versions': answers<VersionListing[]>()(nothing),
  'dataset.verify': answers<{ crops: number; problems: Problem[] }>()(nothing),
  'dataset.backup': answers<{ path: string }>()(z.strictObject({ path: path.optional() })),
  'features.extract': answers<{ msPerCrop: number; features: Record<string, number[]>; skipped: Skipped[] }>()(
    z.strictObject({ folder: path, recipe: recipeSchema }),
  ),
};
