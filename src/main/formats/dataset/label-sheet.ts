import type { SheetEncoding } from '#shared/contract/dataset.ts';
import { fail } from '#shared/problem.ts';
import { plain } from './labels.ts';
import { readCells } from './sheet-cells.ts';

const COLUMN_NAMES = {
  file: ['file', 'filename', 'filepath', 'path', 'image', 'imagename', '文件', '文件名', '路径', '图片', '图片名'],
  label: ['label', 'class', 'category', '标签', '类别'],
  lump: ['lump', 'lumpid', '料块', '料块编号'],
  simulated: ['simulated', '模拟'],
  scale_factor: ['scalefactor'],
};
type Column = keyof typeof COLUMN_NAMES;
const COLUMNS = Object.keys(COLUMN_NAMES) as Column[];
const YES = /^(1|true|yes|是)$/i;
const NO = /^(|0|false|no|否)$/i;

export interface SheetRow {
  line: number;
  /** With forward slashes. */
  file: string;
  /** As written. */
  labelText: string;
  lump: string | null;
  simulated: boolean;
  /** By which the picture was resized before it was exported. */
  scaleFactor: number;
}

export function isSheetName(name: string): boolean {
  // Excel keeps a ~$ file beside each open workbook.
  return /^(?!~\$)[^/]+\.(csv|tsv|xlsx)$/i.test(name);
}

/** Other sheets are used only when chosen: one with the same columns may hold a model's answers. */
export function isNamedForLabels(name: string): boolean {
  return /^(labels?|标签表?|标注表?)\.\w+$/.test(plain(name));
}

function columnOf(header: string[], column: Column): number {
  const isNamed = (at: number): boolean => COLUMN_NAMES[column].includes(plain(header[at]).replace(/[\s_-]/g, ''));
  const places = [...header.keys()].filter(isNamed);
  if (places.length > 1) fail('sheetRepeatedColumn', { column });
  return places[0] ?? -1;
}

export async function readLabelSheet(path: string, encoding: SheetEncoding): Promise<SheetRow[]> {
  const isHeader = (cells: string[]): boolean => columnOf(cells, 'file') >= 0 && columnOf(cells, 'label') >= 0;
  const [header, ...lines] = await readCells(path, encoding, isHeader);
  const places = COLUMNS.map((column) => columnOf(header.cells, column));

  return lines.flatMap(({ line, cells }) => {
    const [file, labelText, lump, simulated, scale] = places.map((place) => cells[place] ?? '');
    // Sheets that were joined end to end repeat their header.
    if ((!file && !labelText) || (file === header.cells[places[0]] && labelText === header.cells[places[1]])) return [];
    if (!file) fail('sheetNoFile', { line });
    if (!YES.test(simulated) && !NO.test(simulated))
      fail('sheetBadValue', { line, value: simulated, column: 'simulated' });
    const scaleFactor = Number(scale.replace(',', '.') || 1);
    if (!(scaleFactor > 0 && scaleFactor < Infinity))
      fail('sheetBadValue', { line, value: scale, column: 'scale_factor' });
    return {
      line,
      file: file.replaceAll('\\', '/'),
      labelText,
      lump: lump || null,
      simulated: YES.test(simulated),
      scaleFactor,
    };
  });
}
