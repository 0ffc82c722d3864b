import { hash } from 'node:crypto';
import { extractFeatures } from '#core/features/extract.ts';
import { readLimited } from '#formats/files.ts';
import { MAX_IMAGE_MB } from '#formats/image-file.ts';
import { decodeImageSync, encodePng, toCrop } from '#formats/image.ts';
import type { NewCrop } from '#store/crops.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { attempt, type Outcome } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';

export type CropContent = Pick<NewCrop, 'png' | 'pixelSha256' | 'scaleFactor' | 'original'>;

interface CropFromFile {
  crop: RgbImage;
  scaleFactor: number;
  original?: Uint8Array;
}

export function contentOf({ crop, ...rest }: CropFromFile): CropContent {
  return { png: encodePng(crop), pixelSha256: hash('sha256', crop.pixels), ...rest };
}

function cropOfFile(path: string): CropFromFile {
  const bytes = readLimited(path, MAX_IMAGE_MB);
  const image = decodeImageSync(bytes);
  const isWhole = image.widthPx === CROP_SIDE_PX && image.heightPx === CROP_SIDE_PX;
  return { ...toCrop(image), ...(isWhole ? {} : { original: bytes }) };
}

/** One bad file does not spoil the others. */
export function forEachFile<Value>(paths: string[], use: (file: CropFromFile) => Value): Promise<Outcome<Value>[]> {
  return Promise.all(paths.map((path) => attempt(() => use(cropOfFile(path)))));
}

function contentsOfFiles(paths: string[]): Promise<Outcome<CropContent>[]> {
  return forEachFile(paths, contentOf);
}

function featuresOfFiles(paths: string[], recipe: Recipe): Promise<Outcome<{ values: number[]; ms: number }>[]> {
  return forEachFile(paths, ({ crop }) => {
    const startMs = performance.now();
    const values = extractFeatures(crop, recipe);
    return { ms: performance.now() - startMs, values: Array.from(values) };
  });
}

/** Writes into `rows`, which lie in shared memory. */
function fillFeatures(pngs: Uint8Array[], recipe: Recipe, rows: Float64Array[]): void {
  pngs.forEach((png, index) => rows[index].set(extractFeatures(decodeImageSync(png), recipe)));
}

/** Run by the compute workers. */
export const datasetTasks = { contentsOfFiles, featuresOfFiles, fillFeatures };
