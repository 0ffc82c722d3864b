import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '#core/random.ts';
import { encodePng } from '#formats/image.ts';
import { realCrops } from '../test/models/real-crops.ts';
import { scratchFolder } from '../test/support/folders.ts';

/** The real patches, each copy rolled and lit differently, with a twentieth mislabelled. For timing only. */
export function largeFolder(crops: number) {
  const [folder, random, patches] = [scratchFolder(), seededRandom(5), realCrops()];
  const sheet = Array.from({ length: crops }, (_, index) => {
    const { label, crop: picture } = patches[index % patches.length];
    const [shift, gain] = [3 * Math.floor(40_000 * random()), 0.7 + 0.3 * random()];
    const pixels = new Uint8Array(picture.pixels.length);
    for (let at = 0; at < pixels.length; at++) pixels[at] = gain * picture.pixels[(at + shift) % pixels.length];
    writeFileSync(join(folder, `${index}.png`), encodePng({ ...picture, pixels }));
    return `${index}.png,${random() < 0.05 === (label === 'coal') ? 'gangue' : 'coal'},`;
  });
  writeFileSync(join(folder, 'labels.csv'), ['file,label,lump', ...sheet].join('\n'));
  return folder;
}
