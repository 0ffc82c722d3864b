import type { ChartConfiguration, ChartDataset } from 'chart.js';
import { type Method, METHOD_NAMES, METHODS } from '../experiment.ts';
import { type Comparison, type Curves, meanCurves, runsOf, summarise } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { percent } from './numbers.ts';

/** Plain data, so that a report can carry it as JSON. */
export interface Figure {
  title: string;
  chart: ChartConfiguration<'line' | 'bar'>;
}

// Okabe and Ito's colours, which colour-blind readers can tell apart; the marks do the same in print.
const STYLES = {
  svm: { colour: '#8d99a6', pointStyle: 'rect' },
  ga: { colour: '#e69f00', pointStyle: 'triangle' },
  pso: { colour: '#3fa2e0', pointStyle: 'rectRot' },
  gwo: { colour: '#00a878', pointStyle: 'circle' },
  grid: { colour: '#cc79a7', pointStyle: 'rect' },
  random: { colour: '#d55e00', pointStyle: 'triangle' },
  quick: { colour: '#7b6fe0', pointStyle: 'circle' },
} as const;

const toPercent = (share: number): number => Number((100 * share).toFixed(2));
const axis = (text: string): { title: { display: true; text: string } } => ({ title: { display: true, text } });

const COMMON_OPTIONS = {
  animation: false,
  maintainAspectRatio: false,
  interaction: { mode: 'index', intersect: false },
  plugins: { legend: { position: 'bottom', labels: { usePointStyle: true, boxHeight: 7 } } },
} as const;

function lineChart(curves: Curves, pointRadius: number, xTitle: string, yTitle: string): Figure['chart'] {
  const datasets = METHODS.flatMap((method): ChartDataset<'line'>[] => {
    const { colour, pointStyle } = STYLES[method];
    const style = { borderColor: colour, backgroundColor: colour, borderWidth: 1.75, pointStyle, pointRadius };
    return curves[method] ? [{ label: METHOD_NAMES[method], data: curves[method].map(toPercent), ...style }] : [];
  });
  const length = Math.max(0, ...datasets.map(({ data }) => data.length));
  return {
    type: 'line',
    data: { labels: Array.from({ length }, (_, index) => index + 1), datasets },
    options: {
      ...COMMON_OPTIONS,
      scales: {
        x: { ...axis(xTitle), type: 'linear', min: 1, max: Math.max(2, length), ticks: { precision: 0 } },
        y: axis(yTitle),
      },
    },
  };
}

export function convergenceFigure(curves: Curves, t: Translate): Figure {
  return { title: t('result.convergence'), chart: lineChart(curves, 0, t('result.iteration'), t('result.fitness')) };
}

/** The paper's Figure 12. */
function accuracyByRunFigure({ settings, runs }: Comparison, t: Translate): Figure {
  const accuracies = (method: Method): number[] => runsOf(runs, method).map((run) => run.testAccuracy);
  const curves = Object.fromEntries(settings.methods.map((method) => [method, accuracies(method)]));
  return { title: t('result.byRun'), chart: lineChart(curves, 3, t('result.run'), t('result.accuracyAxis')) };
}

/** The paper's Figure 13. Its axis starts at zero, so that small gaps look small. */
function meanAccuracyFigure({ settings: { methods }, runs }: Comparison, t: Translate): Figure {
  const summaries = methods.map((method) => summarise(runs, method));
  const bars = (part: 'trainAccuracy' | 'testAccuracy', backgroundColor: string): ChartDataset<'bar'> => ({
    label: t(`result.${part}`),
    data: summaries.map((summary) => toPercent(summary[part].mean)),
    backgroundColor,
    maxBarThickness: 48,
  });
  return {
    title: t('result.means'),
    chart: {
      type: 'bar',
      data: {
        labels: methods.map((method, index) => [
          METHOD_NAMES[method],
          t('result.testMean', { accuracy: percent(summaries[index].testAccuracy.mean) }),
        ]),
        datasets: [bars('trainAccuracy', STYLES.svm.colour), bars('testAccuracy', STYLES.pso.colour)],
      },
      options: { ...COMMON_OPTIONS, scales: { y: { ...axis(t('result.accuracyAxis')), min: 0, max: 100 } } },
    },
  };
}

export function figuresOf(comparison: Comparison, t: Translate): Figure[] {
  const curves = meanCurves(
    METHODS.flatMap((method) => runsOf(comparison.runs, method).map(({ convergence }) => ({ method, convergence }))),
  );
  return [
    accuracyByRunFigure(comparison, t),
    meanAccuracyFigure(comparison, t),
    ...(Object.keys(curves).length > 0 ? [convergenceFigure(curves, t)] : []),
  ];
}
