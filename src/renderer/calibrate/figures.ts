import type { Curve } from '#shared/calibration/procedure.ts';
import type { DailyCheck } from '#shared/calibration/profile.ts';
import { axis, chartOf, countedChart, type Figure, line, NO_LEGEND, toPercent } from '#shared/presentation/charts.ts';
import { t } from '../app/i18n.ts';

const PLOTTED = ['brightness', 'evenness', 'colour'] as const;
const FEW_POINTS = 30;

export function curveFigure({ kind, points }: Curve): Figure {
  const title = t(`curve.${kind}`);
  const datasets = [line(title, 2, points, points.length < FEW_POINTS ? 3 : 0)];
  const x = { ...axis(t(`curve.${kind}.x`)), type: 'linear', ticks: { precision: 0 } } as const;
  return { title, chart: chartOf('line', { datasets }, { x, y: { beginAtZero: kind === 'clipping' } }, NO_LEGEND) };
}

export function historyFigure(history: DailyCheck[]): Figure {
  const datasets = PLOTTED.map((wanted, at) => {
    const points = history.flatMap(({ checks }, index) =>
      checks.filter(({ name }) => name === wanted).map(({ value }) => [index + 1, toPercent(value)]),
    );
    return line(t(`check.${wanted}`), at + 1, points, 3);
  });
  return { title: t('daily.history'), chart: countedChart(datasets, t('daily.number'), '%') };
}
