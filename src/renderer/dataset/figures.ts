import type { ChartDataset } from 'chart.js';
import { CLASSES, type ClassCounts, type Label, LABELS } from '#shared/dataset.ts';
import { type Association, type Health, type ScatterPoint, SHARPNESS_STEP } from '#shared/dataset-views.ts';
import { axis, chartOf, type Figure, NO_LEGEND } from '#shared/presentation/charts.ts';
import { t } from '../app/i18n.ts';
import { LABEL_COLOURS } from '../app/verdicts.ts';

function bars(title: string, labels: string[], series: ChartDataset<'bar'>[], xTitle?: string): Figure {
  const datasets = series.map((dataset) => ({ maxBarThickness: 48, ...dataset }));
  const x = { ...(xTitle && axis(xTitle)), grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 14 } };
  return { title, chart: chartOf('bar', { labels, datasets }, { x }, series.length > 1 ? {} : NO_LEGEND) };
}

function classBars(title: string, labels: string[], counts: (ClassCounts | undefined)[], xTitle?: string): Figure {
  const datasets = CLASSES.map((label) => ({
    label: t(`label.${label}`),
    backgroundColor: LABEL_COLOURS[label],
    data: counts.map((count) => count?.[label] ?? 0),
  }));
  return bars(title, labels, datasets, xTitle);
}

export function histogramFigure(title: string, values: number[]): Figure {
  const places = values.map((_, at) => String(at + 1));
  return bars(title, places, [{ data: values, backgroundColor: '#3fa2e0' }]);
}

export function balanceFigure(counts: Record<Label, number>): Figure {
  return bars(
    t('health.balance'),
    LABELS.map((label) => t(`label.${label}`)),
    [{ data: LABELS.map((label) => counts[label]), backgroundColor: LABELS.map((label) => LABEL_COLOURS[label]) }],
  );
}

export function sharpnessFigure(steps: Health['sharpness']): Figure {
  const all = Array.from({ length: Math.round(1 / SHARPNESS_STEP) + 1 }, (_, step) => step);
  return classBars(
    t('health.sharpness'),
    all.map((step) => (step * SHARPNESS_STEP).toFixed(2)),
    all.map((wanted) => steps.find(({ step }) => step === wanted)),
    t('health.sharpnessAxis'),
  );
}

export function associationFigure(title: string, { groups }: Association): Figure {
  const names = groups.map(({ name }) => name || t('health.noProfile'));
  return classBars(title, names, groups);
}

export function scatterFigure(points: ScatterPoint[], open: (id: number) => void): Figure {
  const series = LABELS.map((label) => points.filter((point) => point.label === label)).filter(({ length }) => length);
  const datasets = series.map((data) => ({
    data: data.map(({ x, y }) => ({ x, y })),
    label: t(`label.${data[0].label}`),
    backgroundColor: `${LABEL_COLOURS[data[0].label]}c0`,
    ...{ showLine: false, borderWidth: 0, pointRadius: 3, pointHoverRadius: 6, pointHitRadius: 3 },
  }));
  const [x, y] = [1, 2].map((number) => ({ type: 'linear' as const, ...axis(t('health.component', { number })) }));
  return {
    title: t('health.scatter', { count: points.length }),
    chart: chartOf(
      'line',
      { datasets },
      { x, y },
      {
        interaction: { mode: 'nearest', intersect: true },
        onClick: (_, [hit]) => hit && open(series[hit.datasetIndex][hit.index].id),
        plugins: { tooltip: { enabled: false } },
      },
    ),
  };
}
