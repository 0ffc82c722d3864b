import { type Pipeline, scoreCrop } from '#core/learning/pipeline.ts';
import type { Outcome } from '#shared/problem.ts';
import { forEachFile } from '../dataset/tasks.ts';

function scoresOfFiles(paths: string[], pipeline: Pipeline): Promise<Outcome<number>[]> {
  return forEachFile(paths, ({ crop }) => scoreCrop(pipeline, crop));
}

/** Run by the compute workers. */
export const modelTasks = { scoresOfFiles };
