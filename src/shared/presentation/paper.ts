import { kernelWidthOf, METHOD_NAMES } from '../experiment.ts';
import { type Comparison, meanCurves } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import {
  axis,
  chartOf,
  COLOURS,
  convergenceFigure,
  counted,
  countedChart,
  type NamedFigure,
  line,
  type Series,
  toPercent,
} from './charts.ts';
import { isCharted, recipeNamesOf, type ShownEntrant, shownEntrants } from './entrants.ts';
import { percent, significant } from './numbers.ts';
import { figureSection, type Findings, type Section, tableSection, text } from './sections.ts';
import { confusionTable, type Table } from './tables.ts';

/** More would not fit across a page. */
const MAX_ENTRANTS_ACROSS = 4;
const PARTS = ['trainAccuracy', 'testAccuracy'] as const;

/** The paper's Figure 12. */
function accuracyByRunFigure(entrants: ShownEntrant[], t: Translate): NamedFigure {
  const datasets = entrants.map(({ name, style, results }) =>
    line(name, style, counted(results.map((run) => run.testAccuracy)), 3),
  );
  return {
    name: 'accuracy-by-run',
    title: t('result.byRun'),
    chart: countedChart(datasets, t('result.run'), t('result.accuracyAxis')),
  };
}

/** The paper's Figure 13. Its axis starts at zero, so that small gaps look small. */
function meanAccuracyFigure(entrants: ShownEntrant[], t: Translate): NamedFigure {
  const datasets = PARTS.map((part, index): Series => ({
    label: t(`result.${part}`),
    data: entrants.map((entrant) => toPercent(entrant[part].mean)),
    backgroundColor: COLOURS[2 * index],
    maxBarThickness: 48,
  }));
  const labels = entrants.map(({ name, testAccuracy }) =>
    entrants.length > MAX_ENTRANTS_ACROSS
      ? name
      : [name, t('result.testMean', { accuracy: percent(testAccuracy.mean) })],
  );
  const scales = { x: { ticks: { autoSkip: false } }, y: { ...axis(t('result.accuracyAxis')), min: 0, max: 100 } };
  return { name: 'mean-accuracy', title: t('result.means'), chart: chartOf('bar', { labels, datasets }, scales) };
}

function forRecipe(title: string, recipe: number, comparison: Comparison, t: Translate): string {
  const names = recipeNamesOf(comparison, t);
  return names.length > 1 ? `${title} · ${names[recipe]}` : title;
}

export function accuracySections({ comparison }: Findings, t: Translate): Section[] {
  const entrants = shownEntrants(comparison, t);
  const curves = meanCurves(
    entrants.flatMap(({ recipe, method, results }) =>
      recipe === 0 ? results.map(({ convergence }) => ({ method, convergence })) : [],
    ),
  );
  const convergence = { ...convergenceFigure(curves, t), title: forRecipe(t('result.convergence'), 0, comparison, t) };
  const charted = entrants.filter((entrant) => isCharted(entrant, entrants));
  const tables = entrants.map(({ name, confusion }) => confusionTable(name, confusion, t));
  return [
    figureSection(accuracyByRunFigure(charted, t)),
    figureSection(meanAccuracyFigure(charted, t)),
    ...(Object.keys(curves).length > 0 ? [figureSection(convergence)] : []),
    { title: t('result.confusion'), blocks: [{ kind: 'confusions', tables }] },
  ];
}

/** The paper's Table 2. */
function runTable(entrants: ShownEntrant[], t: Translate): Table {
  const across = <Cell>(cell: (entrant: ShownEntrant, part: (typeof PARTS)[number]) => Cell): Cell[] =>
    PARTS.flatMap((part) => entrants.map((entrant) => cell(entrant, part)));
  return {
    groups: [{ title: '', span: 1 }, ...PARTS.map((part) => ({ title: t(`result.${part}`), span: entrants.length }))],
    columns: [t('result.run'), ...across(({ name }) => name)],
    rows: entrants[0].results.map((_, run) => [
      String(run + 1),
      ...across(({ results }, part) => percent(results[run][part])),
    ]),
    footer: [t('result.mean'), ...across((entrant, part) => percent(entrant[part].mean))],
  };
}

function parameterTable(entrants: ShownEntrant[], t: Translate): Table {
  return {
    groups: [{ title: '', span: 1 }, ...entrants.map(({ name }) => ({ title: name, span: 3 }))],
    columns: [t('result.run'), ...entrants.flatMap(() => ['C', 'g', 'gamma'])],
    rows: entrants[0].results.map((_, run) => [
      String(run + 1),
      ...entrants.flatMap(
        ({
          results: {
            [run]: { c, gamma },
          },
        }) => [c, kernelWidthOf(gamma), gamma].map((value) => significant(value)),
      ),
    ]),
  };
}

export function runSections({ comparison }: Findings, t: Translate): Section[] {
  const { methods } = comparison.settings;
  const isByRecipe = methods.length > 1;
  const pages = Map.groupBy(shownEntrants(comparison, t), ({ recipe, method }) =>
    isByRecipe
      ? `${recipe} ${Math.floor(methods.indexOf(method) / MAX_ENTRANTS_ACROSS)}`
      : Math.floor(recipe / MAX_ENTRANTS_ACROSS),
  );
  return [...pages.values()].flatMap((page) => {
    const entrants = isByRecipe ? page.map((entrant) => ({ ...entrant, name: METHOD_NAMES[entrant.method] })) : page;
    const titled = (title: string): string => (isByRecipe ? forRecipe(title, page[0].recipe, comparison, t) : title);
    return [
      tableSection(titled(t('result.runTable')), runTable(entrants, t)),
      tableSection(
        titled(t('result.parameters')),
        parameterTable(entrants, t),
        text('note', t('result.parametersNote')),
      ),
    ];
  });
}
