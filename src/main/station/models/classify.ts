import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { judgeOf } from '#core/trust/judge.ts';
import { isFolder } from '#formats/files.ts';
import { type Model, readModelFile } from '#formats/model-file.ts';
import type { Classified } from '#shared/contract/models.ts';
import type { ComputePool } from '../compute/pool.ts';
import { failForAllSkipped, mapPictures, picturesBelow } from '../dataset/picture-files.ts';
import type { JobControl } from '../project/jobs.ts';
import { modelTasks } from './tasks.ts';

/** Up to here, one thread is done before several would have started. */
const FEW_FILES = 100;
const FEW_BYTES = 16e6;

function picturesAt(paths: string[]): string[] {
  return paths
    .map((path) => resolve(path))
    .flatMap((path) => (isFolder(path) ? picturesBelow(path).map((file) => join(path, file)) : path));
}

export async function classifyPaths(
  pool: ComputePool,
  model: Model,
  paths: string[],
  control: JobControl,
): Promise<Classified> {
  const { done, skipped } = await mapPictures(
    pool,
    picturesAt(paths).map((path) => ({ file: path, path })),
    (chunk) => pool.run(control.signal, 'classifyFiles', chunk, judgeOf(model)),
    control,
  );
  return { card: model.card, results: done.map(([file, classification]) => ({ file, ...classification })), skipped };
}

/** Classifies on this thread, with neither workers nor a project. Answers nothing if there is too much for that. */
export async function classifyIfFew(modelPath: string, paths: string[]): Promise<Classified | undefined> {
  const files = picturesAt(paths);
  const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (files.length > FEW_FILES || files.reduce((bytes, file) => bytes + sizeOf(file), 0) > FEW_BYTES) return undefined;
  const model = readModelFile(modelPath);
  const outcomes = (await modelTasks.classifyFiles(files, model)).map((one, at) => ({ file: files[at], ...one }));
  const results = outcomes.flatMap((one) => ('value' in one ? { file: one.file, ...one.value } : []));
  const skipped = outcomes.filter((one) => 'problem' in one);
  return results.length > 0 ? { card: model.card, results, skipped } : failForAllSkipped(skipped);
}
