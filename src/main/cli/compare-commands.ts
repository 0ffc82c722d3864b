import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { METHOD_NAMES, METHODS } from '#shared/experiment.ts';
import { percentSpread } from '#shared/presentation/numbers.ts';
import { type Comparison, summarise } from '#shared/results.ts';
import { type Language, LANGUAGES } from '#shared/texts/text.ts';
import { answering, type PipelineOptions, pipelineSettingsFrom, toNumber, withPipelineOptions } from './options.ts';
import { type Answer, warnAbout } from './output.ts';
import { withProject } from './stations.ts';

export function comparisonAnswer({ id, seconds, settings, data, runs }: Comparison): Answer {
  warnAbout(data);
  const summaries = settings.methods.map((method) => [method, summarise(runs, method)] as const);
  const row = (...cells: string[]): string =>
    cells
      .map((cell) => cell.padEnd(20))
      .join('')
      .trimEnd();
  return {
    json: { id, seconds, settings, data, methods: Object.fromEntries(summaries) },
    text: [
      `Comparison ${id}: ${runs.length} runs on ${data.coal + data.gangue} crops, ${settings.split.mode} split, ${seconds.toFixed(1)} s.`,
      row('Method', 'Training accuracy', 'Test accuracy'),
      ...summaries.map(([method, { trainAccuracy, testAccuracy }]) =>
        row(METHOD_NAMES[method], percentSpread(trainAccuracy), percentSpread(testAccuracy)),
      ),
    ].join('\n'),
  };
}

async function compare(options: PipelineOptions & { methods?: string[]; runs?: number }): Promise<Answer> {
  const settings = pipelineSettingsFrom<object>(options, { methods: options.methods, runs: options.runs });
  return comparisonAnswer(await withProject({ path: options.project }, (call) => call('comparisons.run', settings)));
}

async function report(options: { project: string; out: string; id?: number; language: Language }): Promise<Answer> {
  const { project, id, language } = options;
  const path = resolve(options.out);
  await withProject({ path: project }, (call) => call('comparisons.saveReport', { id, path, language }));
  return { json: { file: path }, text: `Saved ${path}` };
}

export function addCompareCommands(program: Command): void {
  answering(
    withPipelineOptions(program.command('compare').description('compare the classifiers over repeated 7:3 splits'))
      .option('--methods <list>', `some of ${METHODS.join()} (default: all)`, (list) =>
        list.toLowerCase().split(/\s*,\s*/),
      )
      .option('--runs <number>', 'how many splits (default: 30)', toNumber),
    compare,
  );
  answering(
    program
      .command('report')
      .description('save a comparison as .html or .csv')
      .requiredOption('--project <file>', 'the project')
      .requiredOption('--out <file>', 'its extension chooses the format')
      .option('--id <number>', 'the comparison (default: the latest)', toNumber)
      .addOption(new Option('--language <code>', 'of the report').choices(LANGUAGES).default('en')),
    report,
  );
}
