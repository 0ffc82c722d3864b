import { classifyCrop, type Judge } from '#core/trust/judge.ts';
import { traitsOf } from '#core/trust/traits.ts';
import { decodeImageSync, encodePng, toCrop } from '#formats/image.ts';
import { pngDataUrl } from '#formats/png.ts';
import { attempt, type Outcome } from '#shared/problem.ts';
import type { Tried } from '#shared/contract/models.ts';
import type { Classification } from '#shared/model.ts';
import { decodingEach, forEachFile } from '../compute/decoding.ts';

function classifyFiles(paths: string[], judge: Judge): Promise<Outcome<Classification>[]> {
  return forEachFile(paths, ({ crop }) => classifyCrop(judge, crop));
}

function tryFiles(files: Uint8Array[], judge: Judge): Promise<Outcome<Tried>[]> {
  const tryFile = (bytes: Uint8Array): Tried => {
    const { crop } = toCrop(decodeImageSync(bytes));
    return { ...classifyCrop(judge, crop), pictureUrl: pngDataUrl(encodePng(crop)) };
  };
  return decodingEach(files, (bytes) => attempt(() => tryFile(bytes)));
}

function classifyCrops(pngs: Uint8Array[], judges: Judge[]): Promise<Classification[][]> {
  return decodingEach(pngs, (png) => {
    const crop = decodeImageSync(png);
    return judges.map((judge) => classifyCrop(judge, crop));
  });
}

function traitsOfCrops(pngs: Uint8Array[]): Promise<number[][]> {
  return decodingEach(pngs, (png) => traitsOf(decodeImageSync(png)));
}

/** Run by the compute workers. */
export const modelTasks = { classifyFiles, tryFiles, classifyCrops, traitsOfCrops };
