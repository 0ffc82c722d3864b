import { classifyCrop, type Judge } from '#core/trust/judge.ts';
import { traitsOf } from '#core/trust/traits.ts';
import { decodeImageSync, encodePng, toCrop } from '#formats/image.ts';
import { attempt, type Outcome } from '#shared/problem.ts';
import type { Tried } from '#shared/contract/models.ts';
import type { Classification } from '#shared/model.ts';
import { decodingEach, forEachFile } from '../dataset/tasks.ts';

function classifyFiles(paths: string[], judge: Judge): Promise<Outcome<Classification>[]> {
  return forEachFile(paths, ({ crop }) => classifyCrop(judge, crop));
}

function tryFiles(files: Uint8Array[], judge: Judge): Promise<Outcome<Tried>[]> {
  const tryFile = (bytes: Uint8Array): Tried => {
    const { crop } = toCrop(decodeImageSync(bytes));
    return { ...classifyCrop(judge, crop), pictureUrl: `data:image/png;base64,${encodePng(crop).toString('base64')}` };
  };
  return decodingEach(files, (bytes) => attempt(() => tryFile(bytes)));
}

function classifyCrops(pngs: Uint8Array[], judges: Judge[]): Classification[][] {
  return pngs.map(decodeImageSync).map((crop) => judges.map((judge) => classifyCrop(judge, crop)));
}

function traitsOfCrops(pngs: Uint8Array[]): number[][] {
  return pngs.map((png) => traitsOf(decodeImageSync(png)));
}

/** Run by the compute workers. */
export const modelTasks = { classifyFiles, tryFiles, classifyCrops, traitsOfCrops };
