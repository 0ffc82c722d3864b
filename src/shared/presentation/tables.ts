import { CLASSES } from '../dataset.ts';
import { type Confusion, kernelWidthOf, METHOD_NAMES, type PipelineSettings } from '../experiment.ts';
import { recipeNameOf } from '../recipe.ts';
import { type Comparison, type Provenance, runsOf, summarise } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { localTime, percent, percentSpread, significant } from './numbers.ts';

/** A table as text, for the screen and the report to draw alike. Each row's first cell is its heading. */
export interface Table {
  /** Headings over runs of columns. */
  groups?: { title: string; span: number }[];
  columns: string[];
  rows: string[][];
  footer?: string[];
  /** For each row's cells after the first, 0 to 4: how deeply it is shaded. */
  shades?: number[][];
}

const DEEPEST_SHADE = 4;

export function factsOf({ data, settings, ...made }: Provenance<PipelineSettings>, t: Translate): [string, string][] {
  const { mode, seed, testShare } = settings.split;
  const [train, test] = [1 - testShare, testShare].map((share) => significant(10 * share));
  return [
    [
      t('result.data'),
      t('result.dataValue', { coal: data.coal, gangue: data.gangue, lumps: data.lumps, version: made.version }),
    ],
    [t('result.recipe'), t(`recipe.${recipeNameOf(settings.recipe)}`)],
    [t('result.split'), t('result.splitValue', { mode: t(`splitMode.${mode}`), train, test, seed })],
    [
      t('result.made'),
      t('result.madeValue', {
        time: localTime(made.createdAt),
        seconds: made.seconds.toFixed(1),
        release: made.release,
      }),
    ],
  ];
}

/** Every setting, under the name that `--set` takes. */
export function flatSettings(settings: object, prefix = ''): [string, string][] {
  return Object.entries(settings).flatMap(([name, value]: [string, unknown]): [string, string][] =>
    value instanceof Object && !Array.isArray(value)
      ? flatSettings(value, `${prefix}${name}.`)
      : [[prefix + name, String((value as string | number | null) ?? 'none')]],
  );
}

export function summaryTable({ settings, runs }: Comparison, t: Translate): Table {
  const headings = [
    'method',
    'trainAccuracy',
    'testAccuracy',
    'evaluations',
    'distinctEvaluations',
    'seconds',
  ] as const;
  return {
    columns: headings.map((heading) => t(`result.${heading}`)),
    rows: settings.methods.map((method) => {
      const summary = summarise(runs, method);
      return [
        METHOD_NAMES[method],
        ...[summary.trainAccuracy, summary.testAccuracy].map(percentSpread),
        ...[summary.evaluations, summary.distinctEvaluations].map((count) => count.toLocaleString('en')),
        summary.seconds.toFixed(1),
      ];
    }),
  };
}

/** The paper's Table 2. */
export function runTable({ settings: { methods }, runs }: Comparison, t: Translate): Table {
  const parts = ['trainAccuracy', 'testAccuracy'] as const;
  const columns = parts.flatMap((part) =>
    methods.map((method) => ({
      name: METHOD_NAMES[method],
      values: runsOf(runs, method).map((run) => run[part]),
      mean: summarise(runs, method)[part].mean,
    })),
  );
  return {
    groups: [{ title: '', span: 1 }, ...parts.map((part) => ({ title: t(`result.${part}`), span: methods.length }))],
    columns: [t('result.run'), ...columns.map(({ name }) => name)],
    rows: runs.map((_, index) => [String(index + 1), ...columns.map(({ values }) => percent(values[index]))]),
    footer: [t('result.mean'), ...columns.map(({ mean }) => percent(mean))],
  };
}

export function parameterTable({ settings: { methods }, runs }: Comparison, t: Translate): Table {
  return {
    groups: [{ title: '', span: 1 }, ...methods.map((method) => ({ title: METHOD_NAMES[method], span: 3 }))],
    columns: [t('result.run'), ...methods.flatMap(() => ['C', 'g', 'gamma'])],
    rows: runs.map((run, index) => [
      String(index + 1),
      ...methods
        .flatMap((method) => runsOf([run], method))
        .flatMap(({ c, gamma }) => [c, kernelWidthOf(gamma), gamma].map((value) => significant(value))),
    ]),
  };
}

export function confusionTable(title: string, confusion: Confusion, t: Translate): Table {
  return {
    columns: [title, ...CLASSES.map((label) => t('result.predicted', { label: t(`label.${label}`).toLowerCase() }))],
    rows: CLASSES.map((label, truth) => [t(`label.${label}`), ...confusion[truth].map(String)]),
    shades: confusion.map((row) => row.map((crops) => Math.round((DEEPEST_SHADE * crops) / (row[0] + row[1])))),
  };
}

export function confusionTables({ settings, runs }: Comparison, t: Translate): Table[] {
  return settings.methods.map((method) => confusionTable(METHOD_NAMES[method], summarise(runs, method).confusion, t));
}
