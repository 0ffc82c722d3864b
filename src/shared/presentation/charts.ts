import type { ChartConfiguration, ChartDataset } from 'chart.js';
import { type Method, METHOD_NAMES, METHODS } from '../experiment.ts';
import type { Curves } from '../results.ts';
import type { Translate } from '../texts/results.ts';

/** Plain data, so that a report can carry it as JSON. */
export interface Figure {
  title: string;
  chart: ChartConfiguration<'line' | 'bar'>;
}

export interface NamedFigure extends Figure {
  /** For its file, in any language. */
  name: string;
}

export type Series = ChartDataset<'line' | 'bar'>;

// Mostly Okabe and Ito's colours, which colour-blind readers can tell apart; the marks do the same in print.
export const COLOURS = ['#8d99a6', '#e69f00', '#3fa2e0', '#00a878', '#cc79a7', '#d55e00', '#7b6fe0'];
const MARKS = ['rect', 'triangle', 'rectRot', 'circle'] as const;

export const toPercent = (share: number): number => Number((100 * share).toFixed(2));
export const axis = (text: string): { title: { display: true; text: string } } => ({ title: { display: true, text } });

/** A method keeps its look in every chart. */
export const styleOf = (method: Method): number => METHODS.indexOf(method);

export function line(
  label: string,
  style: number,
  points: (readonly number[])[],
  pointRadius: number | number[] = 0,
): ChartDataset<'line'> {
  const colour = COLOURS[style % COLOURS.length];
  return {
    type: 'line',
    label,
    data: points.map(([x, y]) => ({ x, y })),
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: 1.75,
    borderDash: style < COLOURS.length ? [] : [5, 3],
    pointStyle: MARKS[style % MARKS.length],
    pointRadius,
    clip: 8,
  };
}

/** Shares as percentages, counted from 1. */
export function counted(shares: readonly number[]): number[][] {
  return shares.map((share, index) => [index + 1, toPercent(share)]);
}

type Options = NonNullable<Figure['chart']['options']>;

export const NO_LEGEND: Options = { plugins: { legend: { display: false } } };

/** `changes` replace the usual options, key by key. */
export function chartOf(
  type: 'line' | 'bar',
  data: Figure['chart']['data'],
  scales: Options['scales'],
  changes?: Options,
): Figure['chart'] {
  return {
    type,
    data,
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'nearest', intersect: false },
      scales,
      ...changes,
      plugins: { legend: { position: 'bottom', labels: { usePointStyle: true, boxHeight: 7 } }, ...changes?.plugins },
    },
  };
}

export function countedChart(datasets: Series[], xTitle: string, yTitle: string): Figure['chart'] {
  const max = Math.max(2, ...datasets.map(({ data }) => data.length));
  return chartOf(
    'line',
    { datasets },
    { x: { ...axis(xTitle), type: 'linear', min: 1, max, ticks: { precision: 0 } }, y: axis(yTitle) },
  );
}

export function convergenceFigure(curves: Curves, t: Translate): NamedFigure {
  const datasets = METHODS.flatMap((method) =>
    curves[method] ? line(METHOD_NAMES[method], styleOf(method), counted(curves[method])) : [],
  );
  return {
    name: 'convergence',
    title: t('result.convergence'),
    chart: countedChart(datasets, t('result.iteration'), t('result.fitness')),
  };
}
