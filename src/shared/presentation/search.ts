import type { Study } from '../analysis.ts';
import { meanOf, meanRow, sum } from '../arithmetic.ts';
import { effortOf, METHOD_NAMES } from '../experiment.ts';
import type { Comparison } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { axis, chartOf, counted, countedChart, line, type Series, styleOf, toPercent } from './charts.ts';
import { entrantHeading, recipeNamesOf, type ShownEntrant, shownEntrants } from './entrants.ts';
import { significant, wholeNumber } from './numbers.ts';
import { figureSection, type Findings, type Section, tableSection, text } from './sections.ts';

/** The landscape's shades: how far below its peak each begins, and how opaque it is. Grey leaves colour to the paths. */
const BANDS = [
  { drop: 0.005, opacity: 0.8 },
  { drop: 0.015, opacity: 0.56 },
  { drop: 0.04, opacity: 0.36 },
  { drop: 0.1, opacity: 0.18 },
];

function bandsOf(landscape: Study['landscape']): Series[] {
  const cells = landscape.flat();
  const peak = Math.max(...cells.map(({ fitness }) => fitness));
  const half = (landscape[1][0].log2Gamma - landscape[0][0].log2Gamma) / 2;
  return BANDS.map(({ drop, opacity }, band) => ({
    type: 'bar',
    label: `≥ ${(100 * (peak - drop)).toFixed(1)}%`,
    // A floating bar for each cell makes a heat map from Chart.js's own parts.
    data: cells
      .filter(({ fitness }) => BANDS.findIndex((one) => fitness >= peak - one.drop) === band)
      .map(({ log2C, log2Gamma }) => ({ x: log2C, y: [log2Gamma - half, log2Gamma + half] })) as never[],
    backgroundColor: `rgba(112, 128, 150, ${opacity})`,
    pointStyle: 'rect',
    grouped: false,
    barPercentage: 1,
    categoryPercentage: 1,
    inflateAmount: 0,
    order: 1,
  }));
}

function landscapeSection({ settings }: Comparison, entrants: ShownEntrant[], study: Study, t: Translate): Section {
  const paths = entrants
    .filter(({ recipe }) => recipe === entrants[study.focus].recipe)
    .map(({ method, results: [{ path }] }) =>
      line(
        METHOD_NAMES[method],
        styleOf(method),
        path,
        path.map((_, step) => (step === path.length - 1 ? 7 : 2.5)),
      ),
    );
  const { minLog2C, maxLog2C, minLog2Gamma, maxLog2Gamma } = settings.tuning;
  const plain = {
    type: 'linear',
    offset: false,
    grid: { display: false },
    ticks: { maxTicksLimit: 8, includeBounds: false },
  } as const;
  const chart = chartOf(
    'line',
    { datasets: [...paths, ...bandsOf(study.landscape)] },
    {
      x: { ...axis('log2 C'), ...plain, min: minLog2C, max: maxLog2C },
      y: { ...axis(t('search.gammaAxis')), ...plain, min: minLog2Gamma, max: maxLog2Gamma },
    },
  );
  return figureSection(
    { name: 'landscape', title: t('search.landscape'), chart },
    text('note', t('search.landscapeNote')),
  );
}

function varianceSection(comparison: Comparison, t: Translate): Section {
  const recipes = recipeNamesOf(comparison, t).map((name, recipe) => {
    const runs = comparison.runs.filter((run) => run.recipe === recipe);
    const length = Math.max(...runs.map(({ varianceShares }) => varianceShares.length));
    const shares = meanRow(
      runs.map(({ varianceShares }) => Array.from({ length }, (_, at) => varianceShares[at] ?? 0)),
    );
    const components = meanOf(runs.map((run) => run.components));
    const marks = shares.map((_, at) => (at + 1 === Math.round(components) ? 6 : 0));
    const held = shares.map((_, at) => sum(shares.slice(0, at + 1)));
    return line(t('search.kept', { name, components: significant(components) }), recipe + 1, counted(held), marks);
  });
  const chart = countedChart(recipes, t('result.components'), t('search.varianceAxis'));
  return figureSection(
    { name: 'pca-variance', title: t('search.variance'), chart },
    text('note', t('search.varianceNote')),
  );
}

export function searchSections({ comparison, study }: Findings, t: Translate): Section[] {
  const { tuning, runs } = comparison.settings;
  const entrants = shownEntrants(comparison, t);
  const headings = [
    'population',
    'iterations',
    'evaluations',
    'distinctEvaluations',
    'seconds',
    'bestFitness',
  ] as const;
  const effort = {
    columns: [entrantHeading(comparison, t), ...headings.map((heading) => t(`result.${heading}`))],
    rows: entrants.map(({ name, method, evaluations, distinctEvaluations, seconds, results }) => {
      const { population, iterations } = effortOf(method, tuning);
      const fitnesses = results.flatMap(({ convergence }) => convergence.slice(-1));
      return [
        name,
        ...[population, iterations, evaluations, distinctEvaluations].map(wholeNumber),
        seconds.toFixed(2),
        fitnesses.length > 0 ? `${toPercent(meanOf(fitnesses)).toFixed(2)}%` : '–',
      ];
    }),
  };
  return [
    ...(study ? [landscapeSection(comparison, entrants, study, t)] : []),
    varianceSection(comparison, t),
    tableSection(t('search.effort'), effort, text('note', t('search.effortNote', { runs }))),
  ];
}
