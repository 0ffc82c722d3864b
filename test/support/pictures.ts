import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { seededRandom } from '#core/random.ts';
import { encodePng } from '#formats/image.ts';
import { ganguelab } from './cli.ts';
import { scratchFolder } from './folders.ts';

/** A blocky grey texture: dark and fine for coal, and light and coarse for gangue. No two seeds are alike. */
export function texture(label: string, seed: number, widthPx = 200, heightPx = 200) {
  const random = seededRandom(seed);
  const [blockPx, mean] = label === 'coal' ? [3 + (seed % 3), 50] : [12 + (seed % 5), 120];
  const across = Math.ceil(widthPx / blockPx);
  const blocks = Uint8Array.from({ length: across * heightPx }, () => mean + 60 * (random() - 0.5));
  const pixels = new Uint8Array(widthPx * heightPx * 3);
  for (let at = 0; at < widthPx * heightPx; at++) {
    const block = Math.floor(at / widthPx / blockPx) * across + Math.floor((at % widthPx) / blockPx);
    pixels[3 * at] = pixels[3 * at + 1] = pixels[3 * at + 2] = blocks[block];
  }
  return { widthPx, heightPx, pixels };
}

export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

export function classFolders(coal: number, gangue = coal) {
  const files = Array.from({ length: coal + gangue }, (_, seed) => {
    const label = seed < coal ? 'coal' : 'gangue';
    return [`${label}/${seed}.png`, encodePng(texture(label, seed))];
  });
  return folderOf(Object.fromEntries(files));
}

export const newProjectPath = () => join(scratchFolder(), '项目.ganguelab');

export async function projectFrom(folder: string) {
  const project = newProjectPath();
  await ganguelab(['import', folder, '--project', project]);
  return project;
}
