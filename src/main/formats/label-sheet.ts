import { parse } from 'csv-parse/sync';
import type { SheetEncoding } from '#shared/contract/dataset.ts';
import type { Label } from '#shared/dataset.ts';
import { fail, messageOf } from '#shared/problem.ts';
import { labelNamed, plain } from './labels.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const COLUMN_NAMES = {
  file: ['file', 'filename', 'file name', 'path', 'image', '文件', '文件名', '图片'],
  label: ['label', 'class', '标签', '类别'],
  lump: ['lump', '料块'],
};

export interface SheetRow {
  line: number;
  /** With forward slashes. */
  file: string;
  label: Label;
  lump: string | null;
}

function decode(bytes: Uint8Array, encoding: SheetEncoding): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return fail('sheetEncoding', { encoding });
  }
}

function columnOf(header: string[], column: keyof typeof COLUMN_NAMES): number {
  const places = [...header.keys()].filter((index) => COLUMN_NAMES[column].includes(plain(header[index])));
  if (places.length > 1) fail('sheetRepeatedColumn', { column });
  return places[0] ?? -1;
}

/** The first line that names the two needed columns fixes the separator. Title lines above it are passed over. */
function findHeader(lines: string[]): { at: number; separator: string } {
  for (const [at, line] of lines.entries()) {
    for (const separator of SEPARATORS) {
      const header = line.replaceAll('"', '').split(separator);
      if (columnOf(header, 'file') >= 0 && columnOf(header, 'label') >= 0) return { at, separator };
    }
  }
  return fail('sheetNoHeader');
}

function parseRecords(text: string, delimiter: string): { record: string[]; info: { lines: number } }[] {
  try {
    const options = { delimiter, info: true, trim: true, relax_column_count: true, relax_quotes: true };
    return parse(text, options) as unknown as ReturnType<typeof parseRecords>;
  } catch (error) {
    return fail('sheetMalformed', { message: messageOf(error) });
  }
}

export function readLabelSheet(bytes: Uint8Array, encoding: SheetEncoding): SheetRow[] {
  const lines = decode(bytes, encoding).split(/\r\n|\r|\n/);
  const { at, separator } = findHeader(lines);
  const [header, ...records] = parseRecords(lines.fill('', 0, at).join('\n'), separator).slice(at);
  const columns = (['file', 'label', 'lump'] as const).map((column) => columnOf(header.record, column));

  return records.flatMap(({ record, info: { lines: line } }) => {
    const [file, value, lump] = columns.map((column) => record[column]?.trim() ?? '');
    if (!file && !value) return [];
    if (!file) fail('sheetNoFile', { line });
    const label = value ? (labelNamed(value) ?? fail('sheetUnknownLabel', { line, value })) : 'unlabelled';
    return { line, file: file.replaceAll('\\', '/'), label, lump: lump || null };
  });
}
