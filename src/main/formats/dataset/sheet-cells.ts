import { parse } from 'csv-parse/sync';
import type { SheetEncoding } from '#shared/contract/dataset.ts';
import { fail, messageOf } from '#shared/problem.ts';
import { unescaped } from '../csv.ts';
import { readLimited } from '../files.ts';

const MAX_TEXT_MB = 100;
const MAX_XLSX_MB = 30;
const MOST_TITLE_LINES = 1000;
const SEPARATORS = [',', ';', '\t', '|', '，'];

export interface SheetLine {
  line: number;
  cells: string[];
}
type IsHeader = (cells: string[]) => boolean;

function decode(bytes: Uint8Array, encoding: SheetEncoding): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return fail('sheetEncoding', { encoding });
  }
}

function parseLines(text: string, delimiter: string): SheetLine[] {
  try {
    const rows = parse(text, { delimiter, trim: true, relax_column_count: true, relax_quotes: true });
    // Counted here, because the parser's own account of each record takes more memory than the sheet.
    let line = 1;
    return rows.map((cells) => {
      const first = line;
      line += cells.join().split('\n').length;
      return { line: first, cells };
    });
  } catch (error) {
    return fail('sheetMalformed', { message: messageOf(error) });
  }
}

/** The header fixes the separator. */
function readText(path: string, encoding: SheetEncoding, isHeader: IsHeader): SheetLine[] {
  const lines = decode(readLimited(path, MAX_TEXT_MB), encoding).split(/\r\n|\r|\n/);
  for (const [at, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    const separator = SEPARATORS.find((separator) => isHeader(line.replaceAll('"', '').split(separator)));
    if (separator) return parseLines(lines.fill('', 0, at).join('\n'), separator).slice(at);
  }
  // UTF-16 without its byte order mark passes for UTF-8.
  return lines[0].includes('\0') ? fail('sheetEncoding', { encoding }) : fail('sheetNoHeader');
}

/** The first of the workbook's sheets that has a header. */
async function readWorkbook(path: string, isHeader: IsHeader): Promise<SheetLine[]> {
  const bytes = readLimited(path, MAX_XLSX_MB);
  const { default: readXlsx } = await import('read-excel-file/node');
  const sheets = await readXlsx(bytes).catch((error: unknown) => fail('sheetMalformed', { message: messageOf(error) }));
  for (const { data } of sheets) {
    const lines = data.map((row, at) => ({ line: at + 1, cells: row.map(textOfCell) }));
    const at = lines.findIndex(({ cells }) => isHeader(cells));
    if (at >= 0) return lines.slice(at);
  }
  return fail('sheetNoHeader');
}

function textOfCell(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString() : String((cell as string | number | boolean | null) ?? '');
}

/** A CSV, TSV or XLSX file from its header on. Title lines above that are passed over. */
export async function readCells(path: string, encoding: SheetEncoding, isHeader: IsHeader): Promise<SheetLine[]> {
  const lines = /\.xlsx$/i.test(path) ? await readWorkbook(path, isHeader) : readText(path, encoding, isHeader);

  // In place, since a copy of a long sheet would double its memory.
  for (const { cells } of lines) cells.forEach((cell, at) => (cells[at] = unescaped(cell.trim())));
  return lines;
}
