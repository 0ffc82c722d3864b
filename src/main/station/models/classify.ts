import { join, resolve } from 'node:path';
import { labelOfScore } from '#core/learning/pipeline.ts';
import { isFolder } from '#formats/files.ts';
import type { Model } from '#formats/model-file.ts';
import type { Skipped } from '#shared/contract/dataset.ts';
import type { ModelCard, Verdict } from '#shared/results.ts';
import type { ComputePool } from '../compute/pool.ts';
import { mapPictures, picturesBelow } from '../dataset/picture-files.ts';
import type { JobControl } from '../project/jobs.ts';

export async function classifyPaths(
  pool: ComputePool,
  { pipeline, card }: Model,
  paths: string[],
  control: JobControl,
): Promise<{ card: ModelCard; results: Verdict[]; skipped: Skipped[] }> {
  const files = paths
    .map((path) => resolve(path))
    .flatMap((path) => (isFolder(path) ? picturesBelow(path).map((file) => join(path, file)) : path))
    .map((path) => ({ file: path, path }));
  const { done, skipped } = await mapPictures(
    pool,
    files,
    (chunk) => pool.run(control.signal, 'scoresOfFiles', chunk, pipeline),
    control,
  );
  return { card, results: done.map(([file, score]) => ({ file, label: labelOfScore(score), score })), skipped };
}
