import type { Analysis, Study } from '../analysis.ts';
import type { Comparison } from '../results.ts';
import type { NamedFigure } from './charts.ts';
import type { Fact, Table } from './tables.ts';

/** What the screen and every report format know how to draw. */
export type Block =
  | { kind: 'text'; tone: 'verdict' | 'plain' | 'note' | 'caution' | 'code'; text: string }
  | { kind: 'facts'; facts: Fact[] }
  | { kind: 'table'; table: Table }
  /** One for each entrant, in order. */
  | { kind: 'confusions'; tables: Table[] }
  | { kind: 'figure'; figure: NamedFigure }
  | { kind: 'crops'; crops: { id: number; caption: string }[] };

export interface Section {
  title: string;
  blocks: Block[];
}

/** Sections that need a part which is not here yet are left out. */
export interface Findings {
  comparison: Comparison;
  analysis?: Analysis;
  study?: Study;
}

export function text(tone: Extract<Block, { kind: 'text' }>['tone'], words: string): Block {
  return { kind: 'text', tone, text: words };
}

export function tableSection(title: string, table: Table, ...below: Block[]): Section {
  return { title, blocks: [{ kind: 'table', table }, ...below] };
}

export function figureSection(figure: NamedFigure, ...below: Block[]): Section {
  return { title: figure.title, blocks: [{ kind: 'figure', figure }, ...below] };
}
