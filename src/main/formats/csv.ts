import { stringify } from 'csv-stringify/sync';

/** Text that a spreadsheet would run as a formula, also behind apostrophes, so that escaping can be undone exactly. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Text stays text in a spreadsheet. With the header comes the mark that makes Excel read UTF-8. */
export function toCsv(rows: (string | number | null)[][], header?: string[]): string {
  return stringify(header ? [header, ...rows] : rows, {
    bom: header !== undefined,
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
  });
}

/** Undoes what `toCsv` does to a formula. */
export const unescaped = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
