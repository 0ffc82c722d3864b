import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync, encodePng } from '#formats/image.ts';
import { REAL_DATA, scratchFolder } from '../test/support/folders.ts';

export const FOLDER = join(REAL_DATA ?? '', 'coal-gangue-300');

export const sheetRows = () =>
  readFileSync(join(FOLDER, 'labels.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','));

/** The real patches, each copy rolled and lit differently, with a twentieth mislabelled. For timing only. */
export function largeFolder(crops: number) {
  const [folder, random, rows] = [scratchFolder(), seededRandom(5), sheetRows()];
  const pictures = rows.map(([file]) => decodeImageSync(readFileSync(join(FOLDER, file))));
  const sheet = Array.from({ length: crops }, (_, index) => {
    const [[, label], picture] = [rows[index % rows.length], pictures[index % rows.length]];
    const [shift, gain] = [3 * Math.floor(40_000 * random()), 0.7 + 0.3 * random()];
    const pixels = new Uint8Array(picture.pixels.length);
    for (let at = 0; at < pixels.length; at++) pixels[at] = gain * picture.pixels[(at + shift) % pixels.length];
    writeFileSync(join(folder, `${index}.png`), encodePng({ ...picture, pixels }));
    return `${index}.png,${random() < 0.05 === (label === 'coal') ? 'gangue' : 'coal'},`;
  });
  writeFileSync(join(folder, 'labels.csv'), ['file,label,lump', ...sheet].join('\n'));
  return folder;
}
