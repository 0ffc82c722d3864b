import { hash } from 'node:crypto';
import { measureCrop } from '#core/dataset/measure.ts';
import { fitFoldModels, principalPlane, scoreByFolds } from '#core/dataset/model-help.ts';
import { findAlike } from '#core/dataset/near-duplicates.ts';
import { extractFeatures } from '#core/features/extract.ts';
import { decodeImageSync, encodePng } from '#formats/image.ts';
import { hasAlpha, hasSimulatedMark, isPlainPng } from '#formats/png.ts';
import { crc32Of, type NewCrop, type StoredPictures } from '#store/crops.ts';
import type { RgbImage } from '#shared/image.ts';
import { attempt, type Outcome } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';
import { decodingEach, forEachFile } from '../compute/decoding.ts';

export type CropContent = Omit<NewCrop, 'label' | 'lump'>;

const sha256Of = ({ pixels }: RgbImage): string => hash('sha256', pixels);

export function factsOf(crop: RgbImage): Pick<NewCrop, 'pixelSha256'> & ReturnType<typeof measureCrop> {
  return { pixelSha256: sha256Of(crop), ...measureCrop(crop) };
}

function contentsOfFiles(paths: string[]): Promise<Outcome<CropContent>[]> {
  return forEachFile(paths, ({ crop, scaleFactor, bytes, isWhole }) => ({
    ...factsOf(crop),
    scaleFactor,
    simulated: hasSimulatedMark(bytes),
    png: isWhole && isPlainPng(bytes) && !hasAlpha(bytes) ? bytes : encodePng(crop),
    original: isWhole ? null : bytes,
  }));
}

function featuresOfFiles(paths: string[], recipe: Recipe): Promise<Outcome<{ values: number[]; ms: number }>[]> {
  return forEachFile(paths, ({ crop }) => {
    const startMs = performance.now();
    const values = extractFeatures(crop, recipe);
    return { ms: performance.now() - startMs, values: Array.from(values) };
  });
}

/** Writes into `rows`, which lie in shared memory. */
async function fillFeatures(pngs: Uint8Array[], recipe: Recipe, rows: Float64Array[]): Promise<void> {
  await decodingEach(pngs, (png, index) => rows[index].set(extractFeatures(decodeImageSync(png), recipe)));
}

function areIntact(crops: StoredPictures[]): Promise<Outcome<boolean>[]> {
  const isIntact = (crop: StoredPictures): boolean =>
    crc32Of(crop) === crop.crc32 && sha256Of(decodeImageSync(crop.png)) === crop.pixelSha256;
  return decodingEach(crops, (crop) => attempt(() => isIntact(crop)));
}

/** Run by the compute workers. */
export const datasetTasks = {
  contentsOfFiles,
  featuresOfFiles,
  fillFeatures,
  areIntact,
  findAlike,
  fitFoldModels,
  scoreByFolds,
  principalPlane,
};
