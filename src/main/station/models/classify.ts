import { join, resolve } from 'node:path';
import { judgeOf } from '#core/trust/judge.ts';
import { sizeOf } from '#formats/files.ts';
import { isFolder } from '#formats/folders.ts';
import { type Model, readModelFile } from '#formats/model-file.ts';
import { sum } from '#shared/arithmetic.ts';
import type { Classified } from '#shared/contract/models.ts';
import type { Classification } from '#shared/model.ts';
import type { Outcome } from '#shared/problem.ts';
import type { ComputePool } from '../compute/pool.ts';
import { picturesBelow, sift } from '../dataset/picture-files.ts';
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

function classified({ card }: Model, files: string[], outcomes: Outcome<Classification>[]): Classified {
  const { done, skipped } = sift(files, outcomes);
  return { card, results: done.map(([file, classification]) => ({ file, ...classification })), skipped };
}

export async function classifyPaths(
  pool: ComputePool,
  model: Model,
  paths: string[],
  { signal, report }: JobControl,
): Promise<Classified> {
  const files = picturesAt(paths);
  const outcomes = await pool.mapAll(
    files,
    (chunk) => pool.run(signal, 'classifyFiles', chunk, judgeOf(model)),
    report,
  );
  return classified(model, files, outcomes);
}

/** Classifies on this thread, with neither workers nor a project. Answers nothing if there is too much for that. */
export async function classifyIfFew(modelPath: string, paths: string[]): Promise<Classified | undefined> {
  const files = picturesAt(paths);
  if (files.length > FEW_FILES || sum(files.map(sizeOf)) > FEW_BYTES) return undefined;
  const model = readModelFile(modelPath);
  return classified(model, files, await modelTasks.classifyFiles(files, model));
}
