import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawSplit } from '#core/experiment/split.ts';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync } from '#formats/image.ts';
import { splitSchema } from '#shared/dataset.ts';
import { REAL_DATA } from '../support/folders.ts';

export const REAL_FOLDER = join(REAL_DATA ?? '', 'coal-gangue-300');

export function realCrops() {
  const rows = readFileSync(join(REAL_FOLDER, 'labels.csv'), 'utf8').trim().split(/\r?\n/).slice(1);
  const cells = rows.map((row) => row.split(','));
  return cells.map(([file, label, lump]) => ({
    file,
    label,
    lump: cells.findIndex((other) => other[2] === lump),
    crop: decodeImageSync(readFileSync(join(REAL_FOLDER, file))),
  }));
}

export function splitByLump(crops, seed) {
  const samples = crops.map(({ label, lump }) => ({ sign: label === 'gangue' ? 1 : -1, lump }));
  const { train, test } = drawSplit(samples, splitSchema.parse({ seed }), 5, seededRandom(seed));
  return { train: train.map((index) => crops[index]), test: test.map((index) => crops[index]) };
}
