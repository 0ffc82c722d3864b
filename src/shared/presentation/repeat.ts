import { comparisonSchema } from '../experiment.ts';
import { namedRecipe, recipeNameOf } from '../recipe.ts';
import type { Comparison } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { type Findings, type Section, text } from './sections.ts';
import type { Fact } from './tables.ts';

/** Every setting, as `--set` takes it. */
function assignments(settings: object, prefix = ''): string[] {
  return Object.entries(settings).flatMap(([name, value]: [string, unknown]) =>
    value instanceof Object
      ? assignments(value, `${prefix}${name}.`)
      : `${prefix}${name}=${(value as string | number | null) ?? 'none'}`,
  );
}

function settingsOf({ recipe, split: { testShare }, tuning, aim }: Comparison['settings']): string[] {
  return assignments({ recipe, split: { testShare }, tuning, aim });
}

function commandFor({ settings, version }: Comparison): string {
  const { recipe, otherRecipes, methods, runs, split } = settings;
  const name = recipeNameOf(recipe);
  const base = name === 'custom' ? 'paper' : name;
  const usual = settingsOf(comparisonSchema.parse({ recipe: namedRecipe(base) }));
  return [
    `ganguelab compare --project PROJECT --dataset ${version} --recipes ${[base, ...otherRecipes].join()}`,
    `--methods ${methods.join()} --runs ${runs} --split ${split.mode} --seed ${split.seed}`,
    ...settingsOf(settings).flatMap((assignment) => (usual.includes(assignment) ? [] : `--set ${assignment}`)),
  ].join(' ');
}

export function repeatSections({ comparison }: Findings, t: Translate): Section[] {
  const { settings, data, version, release } = comparison;
  const { seed } = settings.split;
  const profiles = data.profiles.map(({ name, crops, hasLeft }) =>
    t(hasLeft ? 'repeat.leftProfile' : 'repeat.profile', { name, crops }),
  );
  const facts: Fact[] = [
    [t('repeat.version'), String(version)],
    [t('repeat.seeds'), t('result.range', { low: seed, high: seed + settings.runs - 1 })],
    [t('factor.profile'), profiles.join(t('result.separator')) || t('repeat.noProfile')],
    [t('repeat.release'), `GangueLab ${release}`],
  ];
  const byGroup = Map.groupBy(settingsOf(settings), (assignment) => assignment.replace(/\.\w+=.*/, ''));
  const groups = [...byGroup].map(([group, own]): Fact => [
    group,
    own.map((one) => one.slice(group.length + 1)).join(', '),
  ]);
  return [
    { title: t('repeat.title'), blocks: [{ kind: 'facts', facts }, text('code', commandFor(comparison))] },
    { title: t('result.settings'), blocks: [{ kind: 'facts', facts: groups }] },
  ];
}
