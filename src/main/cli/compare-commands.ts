import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { z } from 'zod';
import { REPORT_EXTENSIONS } from '#shared/contract/experiments.ts';
import { type Aim, METHODS } from '#shared/experiment.ts';
import { localTime } from '#shared/presentation/numbers.ts';
import { summaryTable, verdictOf } from '#shared/presentation/verdict.ts';
import { fail } from '#shared/problem.ts';
import { RECIPE_NAMES, recipeNameOf } from '#shared/recipe.ts';
import { type Comparison, entrantsOf, recipesOf, summarise } from '#shared/results.ts';
import { translator } from '#shared/texts/results.ts';
import { type Language, LANGUAGES } from '#shared/texts/text.ts';
import { validated } from '#shared/validation.ts';
import {
  aimFrom,
  type PipelineOptions,
  pipelineSettingsFrom,
  toNumber,
  withAimOptions,
  withPipelineOptions,
} from './options.ts';
import { type Answer, answering, warnAbout } from './output.ts';
import { withProject } from './stations.ts';

interface CompareOptions extends PipelineOptions {
  methods?: string[];
  recipes?: string[];
  runs?: number;
  evaluations?: number;
}

const recipesSchema = z.object({ recipes: z.array(z.enum(RECIPE_NAMES)) });
const toList = (list: string): string[] => list.toLowerCase().split(/\s*,\s*/);

function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('   ')
      .trimEnd(),
  );
}

export function comparisonAnswer(comparison: Comparison): Answer {
  const { id, seconds, settings, data, version, statistics } = comparison;
  warnAbout(data);
  const t = translator('en');
  const names = recipesOf(settings).map(recipeNameOf);
  const entrants = entrantsOf(comparison).map((entrant, index) => ({
    recipe: names[entrant.recipe],
    method: entrant.method,
    summary: { ...summarise(entrant), interval: statistics.intervals.at(index) },
  }));
  const methodsOf = (name: string): object =>
    Object.fromEntries(
      entrants.filter(({ recipe }) => recipe === name).map(({ method, summary }) => [method, summary]),
    );
  const named = (index: number): object => ({ recipe: entrants[index].recipe, method: entrants[index].method });
  const verdict = verdictOf(comparison, t);
  const { columns, rows } = summaryTable(comparison, t);
  return {
    json: {
      ...{ id, seconds, settings, data, version, verdict },
      methods: methodsOf(names[0]),
      recipes: Object.fromEntries(names.map((name) => [name, methodsOf(name)])),
      pairs: statistics.pairs.map((pair) => ({ ...pair, ahead: named(pair.ahead), behind: named(pair.behind) })),
    },
    text: [
      `Comparison ${id}: ${settings.runs} runs on ${data.coal + data.gangue} crops, ${settings.split.mode} split, ${seconds.toFixed(1)} s.`,
      ...aligned([columns, ...rows]),
      ...verdict,
    ].join('\n'),
  };
}

async function compare(options: CompareOptions): Promise<Answer> {
  const { methods, runs, evaluations, recipes = [options.recipe] } = options;
  const [recipe, ...otherRecipes] = validated(recipesSchema, { recipes }).recipes;
  const settings = pipelineSettingsFrom<object>(
    { ...options, recipe },
    { methods, runs, otherRecipes, tuning: { equalEvaluations: evaluations } },
  );
  return comparisonAnswer(await withProject({ path: options.project }, (call) => call('comparisons.run', settings)));
}

async function comparisons(options: { project: string; resume?: boolean; delete?: number }): Promise<Answer> {
  return withProject({ path: options.project }, async (call) => {
    if (options.resume) {
      const answers = (await call('comparisons.resume')).map(comparisonAnswer);
      if (answers.length === 0) fail('nothingToResume');
      return {
        json: { comparisons: answers.map(({ json }) => json) },
        text: answers.map(({ text }) => text).join('\n\n'),
      };
    }
    if (options.delete !== undefined) await call('comparisons.delete', { id: options.delete });
    const listed = await call('comparisons.list');
    const rows = listed.map(({ id, createdAt, state, doneShare, settings }) => [
      String(id),
      localTime(createdAt),
      state === 'finished' ? state : `unfinished, ${Math.floor(100 * doneShare)}%`,
      recipesOf(settings).map(recipeNameOf).join(),
      settings.methods.join(),
      `${settings.runs}, ${settings.split.mode}`,
    ]);
    return {
      json: { comparisons: listed },
      text: aligned([['Id', 'Made', 'State', 'Recipes', 'Methods', 'Runs'], ...rows]).join('\n'),
    };
  });
}

async function report(
  options: { project: string; out: string; id?: number; language: Language } & Partial<Aim>,
): Promise<Answer> {
  const { project, id, language } = options;
  const asked = { id, language, path: resolve(options.out), aim: aimFrom(options) };
  const files = await withProject({ path: project }, (call) => call('comparisons.saveReport', asked));
  return { json: { file: files[0], files }, text: files.map((file) => `Saved ${file}`).join('\n') };
}

export function addCompareCommands(program: Command): void {
  answering(
    withPipelineOptions(
      program.command('compare').description('compare classifiers or recipes over repeated 7:3 splits'),
    )
      .option('--methods <list>', `some of ${METHODS.join()} (default: svm,ga,pso,gwo)`, toList)
      .addOption(
        new Option('--recipes <list>', `compare some of ${RECIPE_NAMES.join()}`).argParser(toList).conflicts('recipe'),
      )
      .option('--runs <number>', 'how many splits (default: 30)', toNumber)
      .option('--evaluations <number>', 'give ga, pso, gwo, grid and random this many candidates each', toNumber),
    compare,
  );
  answering(
    program
      .command('comparisons')
      .description('list stored comparisons, resume the unfinished ones, or delete one')
      .requiredOption('--project <file>', 'the project')
      .addOption(new Option('--resume', 'finish those that were stopped').conflicts('delete'))
      .option('--delete <id>', 'remove one', toNumber),
    comparisons,
  );
  answering(
    withAimOptions(
      program
        .command('report')
        .description(`save a comparison as ${REPORT_EXTENSIONS.join(', ')}`)
        .requiredOption('--project <file>', 'the project')
        .requiredOption('--out <file>', 'its extension chooses the format; png gives a file for each chart')
        .option('--id <number>', 'the comparison (default: the latest)', toNumber)
        .addOption(new Option('--language <code>', 'of the report').choices(LANGUAGES).default('en')),
    ),
    report,
  );
}
