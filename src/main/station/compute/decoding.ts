import { setImmediate as nextTurn } from 'node:timers/promises';
import { readLimited } from '#formats/files.ts';
import { MAX_IMAGE_MB } from '#formats/image-file.ts';
import { decodeImageSync, toCrop } from '#formats/image.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { attempt, type Outcome } from '#shared/problem.ts';

interface CropFromFile {
  crop: RgbImage;
  scaleFactor: number;
  bytes: Uint8Array;
  /** The crop is the whole picture. */
  isWhole: boolean;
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
