import { type Command, Option } from 'commander';
import { SHEET_ENCODINGS, type SheetEncoding } from '#shared/contract/dataset.ts';
import { answering, type RecipeOptions, settingsFrom, withRecipeOptions } from './options.ts';
import { type Answer, reportSkipped } from './output.ts';
import { withProject } from './stations.ts';

async function importFolder(folder: string, options: { project: string; encoding: SheetEncoding }): Promise<Answer> {
  const result = await withProject({ path: options.project, create: true }, (call) =>
    call('dataset.import', { folder, encoding: options.encoding }),
  );
  const { imported, duplicates, skipped, classes } = result;
  return {
    json: { ...result, skipped: reportSkipped(skipped) },
    text: `Imported ${imported} (${classes.coal} coal, ${classes.gangue} gangue), ${duplicates} already stored, ${skipped.length} skipped.`,
  };
}

async function features(folder: string, options: RecipeOptions): Promise<Answer> {
  const result = await withProject(undefined, (call) =>
    call('features.extract', settingsFrom<{ folder: string; recipe: object }>(options, { folder })),
  );
  const rows = Object.values(result.features);
  return {
    json: { ...result, skipped: reportSkipped(result.skipped) },
    text: `${rows[0].length} features from each of ${rows.length} pictures, at ${result.msPerCrop.toFixed(2)} ms a crop. --json prints them.`,
  };
}

export function addDatasetCommands(program: Command): void {
  answering(
    program
      .command('import')
      .description('import class folders, or the files that labels.csv lists')
      .argument('<folder>')
      .requiredOption('--project <file>', 'the project, created if needed')
      .addOption(new Option('--encoding <name>', 'of labels.csv').choices(SHEET_ENCODINGS).default('utf-8')),
    importFolder,
  );
  answering(
    withRecipeOptions(
      program
        .command('features')
        .description('compute the features of every picture below a folder')
        .argument('<folder>'),
    ),
    features,
  );
}
