import { basename, join } from 'node:path';
import { featureCount } from '#core/features/extract.ts';
import { filesBelow } from '#formats/files.ts';
import { isImageName } from '#formats/image-file.ts';
import { meanOf } from '#shared/arithmetic.ts';
import type { Skipped } from '#shared/contract/dataset.ts';
import { fail, type Outcome } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';
import type { ComputePool } from '../compute/pool.ts';
import type { JobControl } from '../project/jobs.ts';

const FILES_A_TASK = 64;

/** Relative to the folder. */
export function picturesBelow(folder: string): string[] {
  const pictures = filesBelow(folder).filter((file) => isImageName(basename(file)));
  return pictures.length > 0 ? pictures : fail('noImages', { path: folder });
}

export function failForAllSkipped([{ file, problem }]: Skipped[]): never {
  return fail('noUsableImages', { file, reason: problem });
}

/** Runs a task over picture files on all threads. Bad files are listed; it fails only if all are bad. */
export async function mapPictures<Value>(
  pool: ComputePool,
  files: { file: string; path: string }[],
  task: (paths: string[]) => Promise<Outcome<Value>[]>,
  { report }: JobControl,
): Promise<{ done: [file: string, value: Value][]; skipped: Skipped[] }> {
  const done: [string, Value][] = [];
  const skipped: Skipped[] = [];
  const chunks = pool.inChunks(files, FILES_A_TASK, (chunk) => task(chunk.map(({ path }) => path)));
  for await (const { chunk, result, doneShare } of chunks) {
    result.forEach((outcome, index) => {
      if ('value' in outcome) done.push([chunk[index].file, outcome.value]);
      else skipped.push({ file: chunk[index].file, problem: outcome.problem });
    });
    report(doneShare);
  }
  return done.length > 0 ? { done, skipped } : failForAllSkipped(skipped);
}

export async function featuresOfFolder(
  pool: ComputePool,
  { folder, recipe }: { folder: string; recipe: Recipe },
  control: JobControl,
): Promise<{ msPerCrop: number; features: Record<string, number[]>; skipped: Skipped[] }> {
  featureCount(recipe);
  const files = picturesBelow(folder).map((file) => ({ file, path: join(folder, file) }));
  const { done, skipped } = await mapPictures(
    pool,
    files,
    (paths) => pool.run(control.signal, 'featuresOfFiles', paths, recipe),
    control,
  );
  return {
    msPerCrop: meanOf(done.map(([, { ms }]) => ms)),
    features: Object.fromEntries(done.map(([file, { values }]) => [file, values])),
    skipped,
  };
}
