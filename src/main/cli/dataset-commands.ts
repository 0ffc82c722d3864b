import { type Command, InvalidArgumentError, Option } from 'commander';
import { EXPORT_FORMS, type ExportRequest, type ImportRequest, SHEET_ENCODINGS } from '#shared/contract/dataset.ts';
import { type Label, LABELS, SOURCES, SPLIT_MODES } from '#shared/dataset.ts';
import { localTime } from '#shared/presentation/numbers.ts';
import { describeProblem } from '#shared/problem.ts';
import { resultTexts } from '#shared/texts/results.ts';
import { type PipelineOptions, type RecipeOptions, settingsFrom, toNumber, withRecipeOptions } from './options.ts';
import { type Answer, answering, oneLine, reportSkipped } from './output.ts';
import { withProject } from './stations.ts';

interface ImportOptions extends Pick<ImportRequest, 'encoding'> {
  project: string;
  sheet?: string | false;
  class?: ImportRequest['meanings'];
  preview?: boolean;
}

function addMeaning(text: string, earlier: [string, Label][] = []): [string, Label][] {
  const [, name, word] = /^(.+)=(.+)$/.exec(text) ?? [];
  const label = LABELS.find((label) => [label, resultTexts[`label.${label}`][1]].includes(word as Label));
  if (!label) throw new InvalidArgumentError(`Write it as 0=coal, with one of ${LABELS.join(', ')}.`);
  return [...earlier, [name, label]];
}

async function previewImport(request: ImportRequest): Promise<Answer> {
  const { problem, ...preview } = await withProject(undefined, (call) => call('dataset.previewImport', request));
  const counts = LABELS.map((label) => `${preview.labels[label]} ${label}`).join(', ');
  const refusal = problem && describeProblem(problem);
  return {
    json: { ...preview, skipped: reportSkipped(preview.skipped), problem: refusal },
    text: oneLine(refusal ?? `By ${preview.sheet ?? 'folder names'}: ${counts}; ${preview.skipped.length} skipped.`),
    failed: problem !== undefined,
  };
}

async function importFolder(folder: string, options: ImportOptions): Promise<Answer> {
  const { sheet, encoding, class: meanings = [] } = options;
  const request = { folder, sheet: sheet === false ? null : sheet, encoding, meanings };
  if (options.preview) return previewImport(request);
  const result = await withProject({ path: options.project, create: true }, (call) => call('dataset.import', request));
  const { imported, duplicates, labelled, skipped, classes } = result;
  const filledIn = labelled > 0 ? ` (${labelled} of them now labelled)` : '';
  return {
    json: { ...result, skipped: reportSkipped(skipped) },
    text: `Imported ${imported} (${classes.coal} coal, ${classes.gangue} gangue), ${duplicates} already stored${filledIn}, ${skipped.length} skipped.`,
  };
}

async function exportDataset(options: PipelineOptions & { out: string; as: string; bySplit?: true }): Promise<Answer> {
  const { out: folder, as: form, bySplit, split: mode, seed, source, dataset: version } = options;
  const request = settingsFrom<ExportRequest>(options, {
    folder,
    form,
    bySplit,
    split: { mode, seed, source, version },
  });
  const result = await withProject({ path: options.project }, (call) => call('dataset.export', request));
  return { json: result, text: `Exported ${result.exported} crops to ${folder}.` };
}

async function verify({ project }: { project: string }): Promise<Answer> {
  const result = await withProject({ path: project }, (call) => call('dataset.verify'));
  const problems = result.problems.map((problem) => describeProblem(problem));
  return {
    json: { ...result, problems },
    text: problems.map(oneLine).join('\n') || `The project and its ${result.crops} crops are sound.`,
    failed: problems.length > 0,
  };
}

async function backUp({ project, out }: { project: string; out?: string }): Promise<Answer> {
  const result = await withProject({ path: project }, (call) => call('dataset.backup', { path: out }));
  return { json: result, text: `Backed up to ${result.path}.` };
}

async function versions({ project, freeze }: { project: string; freeze?: true }): Promise<Answer> {
  return withProject({ path: project }, async (call) => {
    const frozen = freeze && (await call('dataset.freeze'));
    const listed = await call('dataset.versions');
    const lines = listed.map(
      ({ version, createdAt, data }) =>
        `${version}  ${localTime(createdAt)}  ${data.coal} coal, ${data.gangue} gangue, ${data.lumps} lumps`,
    );
    return { json: { frozen, versions: listed }, text: lines.join('\n') || 'No version yet. --freeze makes one.' };
  });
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
  const command = (name: string, description: string): Command => program.command(name).description(description);
  const onProject = (name: string, description: string): Command =>
    command(name, description).requiredOption('--project <file>', 'the project');
  answering(
    command('import', 'import class folders, or the files that a label sheet lists')
      .argument('<folder>')
      .requiredOption('--project <file>', 'the project, created if needed')
      .option('--sheet <file>', 'a CSV, TSV or XLSX label sheet, from the folder (default: the one named labels)')
      .option('--no-sheet', 'go by folder names')
      .addOption(new Option('--encoding <name>', 'of a text sheet').choices(SHEET_ENCODINGS).default('utf-8'))
      .option('--class <name=label>', 'what a folder name or cell means, such as 0=coal; may be repeated', addMeaning)
      .option('--preview', 'say what would be imported, and change nothing'),
    importFolder,
  );
  answering(
    withRecipeOptions(onProject('export', 'write class folders with labels.csv, or features'))
      .requiredOption('--out <folder>', 'where to write')
      .addOption(new Option('--as <form>', 'pictures, or their features').choices(EXPORT_FORMS).default('pictures'))
      .option('--by-split', 'keep the training and test crops apart')
      .addOption(new Option('--split <mode>', 'as for compare, with --by-split').choices(SPLIT_MODES))
      .option('--seed <number>', 'of that split (default: 1)', toNumber)
      .addOption(new Option('--source <crops>', 'only real or only simulated crops, or both').choices(SOURCES))
      .option('--dataset <version>', 'export a frozen version', toNumber),
    exportDataset,
  );
  answering(
    onProject('versions', 'list the frozen versions of the dataset').option('--freeze', 'freeze the crops as they are'),
    versions,
  );
  answering(onProject('verify', 'check the project file and every crop in it'), verify);
  answering(
    onProject('backup', 'copy the project, also while it is in use').option(
      '--out <file>',
      'the copy (default: beside the project, named for the time)',
    ),
    backUp,
  );
  answering(
    withRecipeOptions(command('features', 'compute the features of every picture below a folder').argument('<folder>')),
    features,
  );
}
