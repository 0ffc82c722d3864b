import { type Command, InvalidArgumentError, Option } from 'commander';
import { SOURCES, SPLIT_MODES } from '#shared/dataset.ts';
import { type Aim, GOALS } from '#shared/experiment.ts';
import { DEFAULT_RECIPE, namedRecipe, RECIPE_NAMES, type RecipeName } from '#shared/recipe.ts';
import { givenIn } from '#shared/validation.ts';

type Settings = Record<string, unknown>;

export interface RecipeOptions {
  recipe: RecipeName;
  set?: string[];
}

export interface PipelineOptions extends RecipeOptions, Partial<Aim> {
  project: string;
  split?: string;
  seed?: number;
  source?: string;
  dataset?: number;
}

export function toNumber(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text))) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

function addAssignment(text: string, earlier: string[] = []): string[] {
  if (!/^\w+(\.\w+)*=./.test(text))
    throw new InvalidArgumentError('Write it as name=value, such as recipe.medianPx=3.');
  return [...earlier, text];
}

export function withRecipeOptions(command: Command): Command {
  return command
    .addOption(new Option('--recipe <name>', 'the features').choices(RECIPE_NAMES).default(DEFAULT_RECIPE))
    .option('--set <name=value>', 'change any setting of docs/method.md; may be repeated', addAssignment);
}

export function withAimOptions(command: Command): Command {
  return command
    .addOption(new Option('--goal <name>', 'what the threshold is chosen for (default: accuracy)').choices(GOALS))
    .option('--gangue-share <share>', 'of the lumps in the feed (default: 0.2)', toNumber)
    .option(
      '--limit <share>',
      'most gangue in the coal for purity, most coal lost for yield (default: 0.02)',
      toNumber,
    );
}

/** Only the parts that were given. */
export function aimFrom({ goal, gangueShare, limit }: Partial<Aim>): Settings {
  return givenIn({ goal, gangueShare, limit });
}

export function withPipelineOptions(command: Command): Command {
  return withAimOptions(withRecipeOptions(command.requiredOption('--project <file>', 'the project')))
    .addOption(new Option('--split <mode>', 'keep lumps whole, or not (default: lump)').choices(SPLIT_MODES))
    .option('--seed <number>', 'the seed of the first run (default: 1)', toNumber)
    .addOption(new Option('--source <crops>', 'the crops to use (default: real, if there are any)').choices(SOURCES))
    .option('--dataset <version>', 'a frozen version of the dataset (default: the crops as they are now)', toNumber);
}

const WORDS: Settings = { none: null, null: null, true: true, false: false, '{}': {} };

function assigned(settings: Settings, [name, ...inner]: string[], text: string): Settings {
  const plainValue = Object.hasOwn(WORDS, text) ? WORDS[text] : Number.isNaN(Number(text)) ? text : Number(text);
  const value = inner.length > 0 ? assigned({ ...(settings[name] as Settings) }, inner, text) : plainValue;
  return { ...settings, [name]: value };
}

/** The recipe and `others`, with each `--set` applied. The station checks the result. */
export function settingsFrom<Input>({ recipe, set = [] }: RecipeOptions, others: Settings): Input {
  return set.reduce<Settings>(
    (settings, assignment) => {
      const [name, ...value] = assignment.split('=');
      return assigned(settings, name.split('.'), value.join('='));
    },
    { recipe: namedRecipe(recipe), ...others },
  ) as Input;
}

export function pipelineSettingsFrom<Input>(options: PipelineOptions, others: Settings): Input {
  const { split: mode, seed, source, dataset: version } = options;
  return settingsFrom(options, { split: { mode, seed, source, version }, aim: aimFrom(options), ...others });
}
