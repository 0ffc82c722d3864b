import { encodePng } from '#formats/image.ts';
import { folderOf, projectFrom, texture } from '../support/pictures.ts';

/** Would be markup in a page and a formula in a workbook. */
export const ODD_LUMP = '=1+1<b>砼</b>';

/** Sixty crops of twenty lumps. Crops 1 to 3, which make up ODD_LUMP, are labelled coal but look like gangue. */
export function noisyProject() {
  const crops = Array.from({ length: 60 }, (_, seed) => ({
    file: `${String(seed).padStart(2, '0')}.png`,
    label: seed < 30 ? 'coal' : 'gangue',
    lump: seed < 3 ? ODD_LUMP : `L${Math.floor(seed / 3)}`,
  }));
  const pictures = crops.map(({ file, label }, seed) => [file, encodePng(texture(seed < 3 ? 'gangue' : label, seed))]);
  const sheet = ['file,label,lump', ...crops.map((crop) => Object.values(crop).join())].join('\n');
  return projectFrom(folderOf({ ...Object.fromEntries(pictures), 'labels.csv': sheet }));
}
