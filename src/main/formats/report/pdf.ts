import pdfmake from 'pdfmake';
import type { Content, CustomTableLayout, StyleDictionary, TableCell } from 'pdfmake/interfaces.js';
import type { Block, Section } from '#shared/presentation/sections.ts';
import type { Table } from '#shared/presentation/tables.ts';
import { pngDataUrl } from '../png.ts';
import { chartPng, FONT } from './charts.ts';
import { type Document, pictureUrl } from './document.ts';

const MARGIN_PT = 42;
const WIDTH_PT = 595 - 2 * MARGIN_PT;
const CROPS_ACROSS = 8;
const GAP_PT = 8;
const MUTED = '#5b6772';
const SHADES = ['#f7fbfe', '#e0f0fa', '#c9e5f6', '#aed8f2', '#95ccee'];
/** A section whose table cannot have more lines than this stays on one page. */
const MAX_UNBROKEN_LINES = 42;
const MAX_LINES_A_NAME = 3;

const STYLES: StyleDictionary = {
  title: { fontSize: 20 },
  chapter: { fontSize: 14, color: '#1c6fa8', margin: [0, 16, 0, 2] },
  section: { fontSize: 10.5, margin: [0, 8, 0, 2] },
  verdict: { fontSize: 12 },
  plain: {},
  note: { fontSize: 8, color: MUTED },
  caution: { color: '#8a5200', background: '#fff6e3' },
  code: { fontSize: 8 },
};

const RULED: CustomTableLayout = {
  hLineWidth: (line) => (line === 0 ? 0 : 0.5),
  vLineWidth: () => 0,
  hLineColor: () => '#dde2e7',
  paddingLeft: (column, { table }) => (column === 0 || table.headerRows === 2 ? 3 : 9),
  paddingRight: () => 3,
  paddingTop: () => 1.5,
  paddingBottom: () => 1.5,
};

function tableContent({ groups, columns, rows, footer, shades }: Table): Content {
  const cellsOf = (texts: string[], look: object, rowShades?: number[]): TableCell[] =>
    texts.map((text, column) => ({
      text,
      alignment: column === 0 ? 'left' : shades ? 'center' : 'right',
      noWrap: column > 0,
      fillColor: rowShades && SHADES[rowShades[column - 1]],
      ...look,
    }));
  const spanned = groups?.flatMap(({ title, span }): TableCell[] => [
    { text: title, colSpan: span, alignment: 'center', color: MUTED },
    ...Array<TableCell>(span - 1).fill(''),
  ]);
  const head = [...(spanned ? [spanned] : []), cellsOf(columns, { color: MUTED, noWrap: false })];
  const body = rows.map((row, index) => cellsOf(row, {}, shades?.[index]));
  const foot = footer ? [cellsOf(footer, { fillColor: SHADES[1] })] : [];
  const widths = columns.map((_, column) => (shades || (column === 0) !== Boolean(groups) ? '*' : 'auto'));
  return {
    table: { headerRows: head.length, dontBreakRows: true, widths, body: [...head, ...body, ...foot] },
    layout: RULED,
    fontSize: groups ? 7 : 8,
  };
}

function across(items: Content[], count: number): Content {
  const rows = [...Map.groupBy(items, (_, index) => Math.floor(index / count)).values()];
  const width = (WIDTH_PT - GAP_PT * (count - 1)) / count;
  return rows.map((row): Content => ({
    columns: row.map((item) => ({ width, stack: [item] })),
    columnGap: GAP_PT,
    marginBottom: GAP_PT,
    unbreakable: true,
  }));
}

function blockContent(block: Block, report: Document): Content {
  switch (block.kind) {
    case 'text':
      return { text: block.text, style: block.tone };
    case 'facts': {
      const body = block.facts.map(([name, value]) => [{ text: name, color: MUTED }, value]);
      return { table: { widths: [100, WIDTH_PT - 110], body }, layout: 'noBorders', fontSize: 8 };
    }
    case 'table':
      return tableContent(block.table);
    case 'confusions':
      return across(block.tables.map(tableContent), 2);
    case 'figure':
      return { image: pngDataUrl(chartPng(block.figure.chart)), width: WIDTH_PT };
    case 'crops': {
      const width = WIDTH_PT / CROPS_ACROSS - GAP_PT;
      return across(
        block.crops.map(({ id, caption }) => [
          { image: pictureUrl(report, id), width },
          { text: caption, fontSize: 7 },
        ]),
        CROPS_ACROSS,
      );
    }
  }
}

function mostLinesIn(block: Block): number {
  if (block.kind === 'confusions') return block.tables.length * MAX_LINES_A_NAME;
  // Tables with groups have run numbers for names.
  return block.kind === 'table' ? block.table.rows.length * (block.table.groups ? 1 : MAX_LINES_A_NAME) : 0;
}

export function pdfReport(report: Document): Promise<Buffer> {
  const { title, subtitle, chapters } = report;
  const sectionContent = ({ title: heading, blocks }: Section, above: Content): Content => ({
    stack: [
      above,
      heading ? { text: heading, style: 'section' } : [],
      ...blocks.map((block): Content => ({ stack: [blockContent(block, report)], marginTop: 4 })),
    ],
    // The summary has no heading, and begins the first page however long it is.
    unbreakable: heading !== '' && blocks.every((block) => mostLinesIn(block) <= MAX_UNBROKEN_LINES),
  });
  pdfmake.setFonts({ [FONT.family]: { normal: FONT.path } });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => path === FONT.path);
  return pdfmake
    .createPdf({
      info: { title: `${title}: ${subtitle}`, creator: 'GangueLab' },
      pageSize: 'A4',
      pageMargins: MARGIN_PT,
      defaultStyle: { font: FONT.family, fontSize: 9, color: '#18212a' },
      styles: STYLES,
      footer: (page, pages) => ({
        text: `${subtitle}    ${page} / ${pages}`,
        style: 'note',
        alignment: 'center',
        marginTop: 12,
      }),
      content: [
        { text: title, style: 'title' },
        { text: subtitle, color: MUTED },
        ...chapters.flatMap((chapter) =>
          chapter.sections.map((section, index) =>
            sectionContent(section, index === 0 ? { text: chapter.title, style: 'chapter' } : []),
          ),
        ),
      ],
    })
    .getBuffer();
}
