import writeExcelFile, { type Cell, type Row, type Sheet } from 'write-excel-file/node';
import { sum } from '#shared/arithmetic.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import type { Block, Section } from '#shared/presentation/sections.ts';
import type { Table } from '#shared/presentation/tables.ts';
import { CHART_PIXEL_RATIO, CHART_SIZE, chartPng } from './charts.ts';
import { runRows } from './csv.ts';
import { pictureOf } from './document.ts';
import type { Report } from './index.ts';

const SCREEN_DPI = 96;
const ROW_PX = 22;
const LINE_PT = 17;
/** Least widths, in characters. Words run across this many columns. */
const [FIRST_WIDTH, COLUMN_WIDTH, TEXT_COLUMNS] = [36, 17, 7];
const PADDING_WIDTH = 4;
const HEADING = { fontWeight: 'bold', backgroundColor: '#e0f0fa' } as const;

/** A figure becomes a number that shows as it was written, so that the sheet can be calculated with. */
function valueCell(text: string): Cell {
  const [, digits, decimals = '', percent] = /^(-?\d[\d,]*(\.\d+)?)(%?)$/.exec(text) ?? [];
  if (!digits) return { value: text, align: 'right' };
  const value = Number(`${digits.replaceAll(',', '')}${percent ? 'e-2' : ''}`);
  return { value, format: `#,##0${decimals.replace(/\d/g, '0')}${percent}` };
}

/** A Chinese character is two wide. */
function widthOf(text: string): number {
  return text.replace(/[\u2e80-\uffef]/g, '..').length;
}

function spanning(cell: Cell & object, columnSpan: number): Row {
  return [{ ...cell, columnSpan }, ...Array<null>(columnSpan - 1).fill(null)];
}

/** Merged cells do not grow to fit their text, so its lines are counted. */
function wordsRow(value: string, from: number, look = {}): Row {
  const width = (from === 0 ? FIRST_WIDTH : 0) + (TEXT_COLUMNS - 1) * COLUMN_WIDTH;
  const lines = sum(value.split('\n').map((line) => Math.ceil(widthOf(line) / width)));
  return spanning(
    { value, wrap: true, alignVertical: 'top', height: LINE_PT * Math.max(1, lines), ...look },
    TEXT_COLUMNS - from,
  );
}

function tableRows({ groups, columns, rows, footer }: Table): Row[] {
  return [
    ...(groups
      ? [groups.flatMap(({ title, span }) => spanning({ value: title, align: 'center', ...HEADING }, span))]
      : []),
    columns.map((value, column): Cell => ({ value, align: column === 0 ? 'left' : 'right', ...HEADING })),
    ...[...rows, ...(footer ? [footer] : [])].map(([name, ...cells]): Row => [name, ...cells.map(valueCell)]),
  ];
}

function sheetOf(name: string, sections: Section[], report: Report): Sheet<Buffer> {
  const data: Row[] = [wordsRow(`${report.title} · ${report.subtitle}`, 0, HEADING)];
  const images: Sheet<Buffer>['images'] = [];
  /** Side by side, at half their size in pixels, on rows left empty for them. */
  const addPictures = (pngs: Uint8Array[], width: number, height: number): void => {
    pngs.forEach((png, index) => {
      const content = Buffer.from(png);
      const anchor = { row: data.length + 1, column: index + 1 };
      images.push({ content, contentType: 'image/png', width, height, dpi: CHART_PIXEL_RATIO * SCREEN_DPI, anchor });
    });
    data.push(
      ...Array.from({ length: Math.ceil(height / CHART_PIXEL_RATIO / ROW_PX) }, (): Row => [
        { value: '', height: LINE_PT },
      ]),
    );
  };
  const add = (block: Block): unknown => {
    switch (block.kind) {
      case 'text':
        return data.push(
          wordsRow(block.text, 0, block.tone === 'verdict' || block.tone === 'caution' ? { fontWeight: 'bold' } : {}),
        );
      case 'facts':
        return data.push(
          ...block.facts.map(([fact, value]): Row => [{ value: fact, alignVertical: 'top' }, ...wordsRow(value, 1)]),
        );
      case 'table':
        return data.push(...tableRows(block.table));
      case 'confusions':
        return data.push(...block.tables.flatMap(tableRows));
      case 'figure':
        return addPictures(
          [chartPng(block.figure.chart)],
          CHART_SIZE.width * CHART_PIXEL_RATIO,
          CHART_SIZE.height * CHART_PIXEL_RATIO,
        );
      case 'crops':
        addPictures(
          block.crops.map(({ id }) => pictureOf(report, id)),
          CROP_SIDE_PX,
          CROP_SIDE_PX,
        );
        return data.push(block.crops.map(({ caption }) => caption));
    }
  };
  for (const { title, blocks } of sections) {
    data.push([], ...(title ? [[{ value: title, fontWeight: 'bold', fontSize: 13 } as const]] : []));
    blocks.forEach(add);
  }
  const tableLines = sections
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.kind === 'table' ? block.table : block.kind === 'confusions' ? block.tables : []))
    .flatMap(({ columns, rows }) => [columns, ...rows]);
  const columns = Array.from({ length: Math.max(...data.map((row) => row.length)) }, (_, column) => ({
    width: Math.max(
      column === 0 ? FIRST_WIDTH : COLUMN_WIDTH,
      ...tableLines.map((cells) => PADDING_WIDTH + widthOf(cells[column] ?? '')),
    ),
  }));
  return { sheet: name, data, images, columns, showGridLines: false, orientation: 'landscape' };
}

/** A sheet for each chapter, and one of every run's figures in full. */
export function xlsxReport(report: Report): Promise<Buffer> {
  const rows = runRows(report.comparison);
  const names = Object.keys(rows[0]);
  const runs: Sheet<Buffer> = {
    sheet: report.t('topic.data'),
    data: [names.map((value) => ({ value, ...HEADING })), ...rows.map((row) => Object.values(row))],
    columns: names.map(({ length }) => ({ width: Math.max(12, length + 3) })),
    stickyRowsCount: 1,
  };
  const sheets = report.chapters.map(({ title, sections }) => sheetOf(title, sections, report));
  return writeExcelFile([...sheets, runs], { fontFamily: 'Calibri', fontSize: 11 }).toBuffer();
}
