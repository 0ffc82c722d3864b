import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { measureCrop } from '#core/dataset/measure.ts';
import { fitFoldModels, principalPlane, scoreByFolds } from '#core/dataset/model-help.ts';
import { findAlike } from '#core/dataset/near-duplicates.ts';
import { extractFeatures } from '#core/features/extract.ts';
import { hasAlpha, hasSimulatedMark, isPlainPng } from '#formats/dataset/png-chunks.ts';
import { readLimited } from '#formats/files.ts';
import { MAX_IMAGE_MB } from '#formats/image-file.ts';
import { decodeImageSync, encodePng, toCrop } from '#formats/image.ts';
import { crc32Of, type NewCrop, type StoredPictures } from '#store/crops.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { attempt, type Outcome } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';

export type CropContent = Omit<NewCrop, 'label' | 'lump'>;

interface CropFromFile {
  crop: RgbImage;
  scaleFactor: number;
  bytes: Uint8Array;
  /** The crop is the whole picture. */
  isWhole: boolean;
}

const sha256Of = ({ pixels }: RgbImage): string => hash('sha256', pixels);

export function factsOf(crop: RgbImage): Pick<NewCrop, 'pixelSha256'> & ReturnType<typeof measureCrop> {
  return { pixelSha256: sha256Of(crop), ...measureCrop(crop) };
}

function cropOfFile(path: string): CropFromFile {
  const bytes = readLimited(path, MAX_IMAGE_MB);
  const image = decodeImageSync(bytes);
  return { ...toCrop(image), bytes, isWhole: image.widthPx === CROP_SIDE_PX && image.heightPx === CROP_SIDE_PX };
}

/** The decoder's memory is freed only when the event loop turns, which a busy worker's otherwise never does. */
export async function decodingEach<Item, Value>(
  items: Item[],
  use: (item: Item, index: number) => Value | Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    values.push(await use(item, index));
    await nextTurn();
  }
  return values;
}

/** One bad file does not spoil the others. */
export function forEachFile<Value>(paths: string[], use: (file: CropFromFile) => Value): Promise<Outcome<Value>[]> {
  return decodingEach(paths, (path) => attempt(() => use(cropOfFile(path))));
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
