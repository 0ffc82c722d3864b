import { classifyCrop, type Judge } from '#core/trust/judge.ts';
import { traitsOf } from '#core/trust/traits.ts';
import { decodeImageSync } from '#formats/image.ts';
import type { Outcome } from '#shared/problem.ts';
import type { Classification } from '#shared/model.ts';
import { forEachFile } from '../dataset/tasks.ts';

function classifyFiles(paths: string[], judge: Judge): Promise<Outcome<Classification>[]> {
  return forEachFile(paths, ({ crop }) => classifyCrop(judge, crop));
}

function classifyCrops(pngs: Uint8Array[], judges: Judge[]): Classification[][] {
  return pngs.map(decodeImageSync).map((crop) => judges.map((judge) => classifyCrop(judge, crop)));
}

function traitsOfCrops(pngs: Uint8Array[]): number[][] {
  return pngs.map((png) => traitsOf(decodeImageSync(png)));
}

/** Run by the compute workers. */
export const modelTasks = { classifyFiles, classifyCrops, traitsOfCrops };
