import { CLASSES } from '../dataset.ts';
import { type Confusion, type PipelineSettings } from '../experiment.ts';
import { type RecipeName, recipeNameOf } from '../recipe.ts';
import type { Provenance } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { localTime, significant } from './numbers.ts';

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

export type Fact = [name: string, value: string];

const DEEPEST_SHADE = 4;

export function factsOf(
  { data, settings, ...made }: Provenance<PipelineSettings & { otherRecipes?: RecipeName[] }>,
  t: Translate,
): Fact[] {
  const { mode, seed, testShare } = settings.split;
  const recipes = [recipeNameOf(settings.recipe), ...(settings.otherRecipes ?? [])];
  const [train, test] = [1 - testShare, testShare].map((share) => significant(10 * share));
  return [
    [
      t('result.data'),
      t('result.dataValue', { coal: data.coal, gangue: data.gangue, lumps: data.lumps, version: made.version }),
    ],
    [t('result.recipe'), recipes.map((name) => t(`recipe.${name}`)).join(t('result.separator'))],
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

export function confusionTable(title: string, confusion: Confusion, t: Translate): Table {
  return {
    columns: [title, ...CLASSES.map((label) => t('result.predicted', { label: t(`label.${label}`).toLowerCase() }))],
    rows: CLASSES.map((label, truth) => [t(`label.${label}`), ...confusion[truth].map(String)]),
    shades: confusion.map((row) => row.map((crops) => Math.round((DEEPEST_SHADE * crops) / (row[0] + row[1])))),
  };
}
