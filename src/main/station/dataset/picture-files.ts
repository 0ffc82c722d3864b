import { basename, join } from 'node:path';
import { featureCount } from '#core/features/extract.ts';
import { filesBelow } from '#formats/folders.ts';
import { isImageName } from '#formats/image-file.ts';
import { meanOf } from '#shared/arithmetic.ts';
import type { Skipped } from '#shared/contract/dataset.ts';
import { fail, type Outcome } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';
import type { ComputePool } from '../compute/pool.ts';
import type { JobControl } from '../project/jobs.ts';

/** Relative to the folder. */
export function picturesBelow(folder: string): string[] {
  const pictures = filesBelow(folder).filter((file) => isImageName(basename(file)));
  return pictures.length > 0 ? pictures : fail('noImages', { path: folder });
}

export function failForAllSkipped([{ file, problem }]: Skipped[]): never {
  return fail('noUsableImages', { file, reason: problem });
}

export interface Sifted<Value> {
  done: [file: string, value: Value][];
  skipped: Skipped[];
}

/** Bad files are listed; it fails only if all are bad. */
export function sift<Value>(files: string[], outcomes: Outcome<Value>[]): Sifted<Value> {
  const sifted: Sifted<Value> = { done: [], skipped: [] };
  outcomes.forEach((outcome, at) => {
    if ('value' in outcome) sifted.done.push([files[at], outcome.value]);
    else sifted.skipped.push({ file: files[at], problem: outcome.problem });
  });
  return sifted.done.length > 0 ? sifted : failForAllSkipped(sifted.skipped);
}

export async function featuresOfFolder(
  pool: ComputePool,
  { folder, recipe }: { folder: string; recipe: Recipe },
  control: JobControl,
): Promise<{ msPerCrop: number; features: Record<string, number[]>; skipped: Skipped[] }> {
  featureCount(recipe);
  const files = picturesBelow(folder);
  const outcomes = await pool.mapAll(
    files.map((file) => join(folder, file)),
    (paths) => pool.run(control.signal, 'featuresOfFiles', paths, recipe),
    control.report,
  );
  const { done, skipped } = sift(files, outcomes);
  return {
    msPerCrop: meanOf(done.map(([, { ms }]) => ms)),
    features: Object.fromEntries(done.map(([file, { values }]) => [file, values])),
    skipped,
  };
}
