import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { METHODS } from '#shared/experiment.ts';
import { percent } from '#shared/presentation/numbers.ts';
import { answering, type PipelineOptions, pipelineSettingsFrom, withPipelineOptions } from './options.ts';
import { type Answer, oneLine, reportSkipped, warnAbout } from './output.ts';
import { withProject } from './stations.ts';

async function train(options: PipelineOptions & { method?: string; out: string }): Promise<Answer> {
  const exportPath = resolve(options.out);
  const settings = pipelineSettingsFrom<object>(options, { method: options.method, exportPath });
  const { card } = await withProject({ path: options.project }, (call) => call('models.train', settings));
  const { testAccuracy, trainAccuracy, c, gamma } = card.result;
  warnAbout(card.data);
  return {
    json: { file: exportPath, testAccuracy, trainAccuracy, c, gamma, seconds: card.seconds, data: card.data },
    text: `Saved ${exportPath}\nTest accuracy ${percent(testAccuracy)} on ${card.testCrops} crops that it never saw.`,
  };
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
    withPipelineOptions(program.command('train').description('train a model on one 7:3 split, and save it'))
      .addOption(new Option('--method <name>', 'how C and gamma are chosen (default: quick)').choices(METHODS))
      .requiredOption('--out <file>', 'the model file to write'),
    train,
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
