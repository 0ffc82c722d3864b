import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { ExportPaths } from '#shared/contract/models.ts';
import { METHODS } from '#shared/experiment.ts';
import type { ModelCard } from '#shared/model.ts';
import { percent } from '#shared/presentation/numbers.ts';
import { inLanguage } from '#shared/texts/text.ts';
import { type PipelineOptions, pipelineSettingsFrom, withPipelineOptions } from './options.ts';
import { type Answer, answering, oneLine, reportSkipped, warn, warnAbout } from './output.ts';
import { withProject } from './stations.ts';

interface ExportOptions {
  onnx?: string;
  libsvm?: string;
}

function withExportOptions(command: Command): Command {
  return command
    .option('--onnx <file>', 'write the whole pipeline as an ONNX graph')
    .option('--libsvm <file>', "write the SVM in LIBSVM's model format");
}

function exportPathsOf({ out, onnx, libsvm }: ExportOptions & { out?: string }): ExportPaths {
  const [exportPath, onnxPath, libsvmPath] = [out, onnx, libsvm].map((path) => path && resolve(path));
  return { exportPath, onnxPath, libsvmPath };
}

function savedAnswer(card: ModelCard, { exportPath: file, onnxPath: onnx, libsvmPath: libsvm }: ExportPaths): Answer {
  const { testAccuracy, trainAccuracy, c, gamma, threshold } = card.result;
  const limits = card.limits.map((limit) => inLanguage(limit, 'en'));
  limits.forEach(warn);
  const { seconds, data } = card;
  return {
    json: { file, onnx, libsvm, testAccuracy, trainAccuracy, c, gamma, threshold, seconds, data, limits },
    text: [
      ...[file, onnx, libsvm].flatMap((path) => (path ? `Saved ${path}` : [])),
      `Test accuracy ${percent(testAccuracy)} on ${card.testCrops} crops that it never saw.`,
    ].join('\n'),
  };
}

async function train(options: PipelineOptions & ExportOptions & { method?: string; out: string }): Promise<Answer> {
  const paths = exportPathsOf(options);
  const settings = pipelineSettingsFrom<object>(options, { method: options.method, ...paths });
  const { card } = await withProject({ path: options.project }, (call) => call('models.train', settings));
  return savedAnswer(card, paths);
}

async function convert(options: ExportOptions & { model: string }, command: Command): Promise<Answer> {
  if (!options.onnx && !options.libsvm) command.error('give --onnx <file>, --libsvm <file> or both');
  const paths = exportPathsOf(options);
  const card = await withProject(undefined, (call) => call('models.export', { model: options.model, ...paths }));
  return savedAnswer(card, paths);
}

async function classify(paths: string[], { model }: { model: string }): Promise<Answer> {
  const { classifyIfFew } = await import('#station/models/classify.ts');
  const { card, results, skipped } =
    (await classifyIfFew(model, paths)) ??
    (await withProject(undefined, (call) => call('models.classify', { model, paths })));
  warnAbout(card.data);
  return {
    json: { results, skipped: reportSkipped(skipped) },
    text: results
      .map(
        ({ file, label, score, unknown }) =>
          `${label}\t${score.toFixed(4)}\t${oneLine(file)}${unknown ? '\tunknown' : ''}`,
      )
      .join('\n'),
    // A stray bad file in a folder is only listed; one that was asked for by name is an error.
    failed: skipped.some(({ file }) => paths.some((path) => resolve(path) === file)),
  };
}

export function addModelCommands(program: Command): void {
  answering(
    withExportOptions(withPipelineOptions(program.command('train')))
      .description('train a model on one 7:3 split, and save it')
      .addOption(new Option('--method <name>', 'how C and gamma are chosen (default: quick)').choices(METHODS))
      .requiredOption('--out <file>', 'the model file to write'),
    train,
  );
  answering(
    withExportOptions(program.command('convert').requiredOption('--model <file>', 'a model file')).description(
      'export a model file to ONNX or LIBSVM',
    ),
    convert,
  );
  answering(
    program
      .command('classify')
      .description('classify pictures; a positive score means gangue')
      .argument('<paths...>', 'files or folders')
      .requiredOption('--model <file>', 'a model file'),
    classify,
  );
}
