import { seededRandom, shuffled } from '#core/random.ts';
import { findCropIds } from '#store/crop-search.ts';
import { CLASSES, splitSchema, type SplitSettings } from '#shared/dataset.ts';
import type { ModelHelp, ScatterPoint } from '#shared/dataset-views.ts';
import { DEFAULT_RECIPE, namedRecipe } from '#shared/recipe.ts';
import { chunksOf } from '../compute/chunks.ts';
import type { Execution } from '../project/context.ts';
import { linkAlike } from './alike.ts';
import { featuresOfCrops } from './features.ts';
import { selectCrops, signOf, sourceOf, splitMembers } from './split.ts';

const FOLDS = 5;
const MOST_FITTED_A_CLASS = 750;
const MOST_PLOTTED = 1500;
const CROPS_A_STEP = 2000;

function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  return shuffled(items, seededRandom(1)).slice(0, count);
}

/** Scores every unlabelled crop, and every labelled one by a model that saw nothing of its lump. It changes no label. */
export async function suggestLabels(
  execution: Execution,
  { source }: Pick<SplitSettings, 'source'>,
): Promise<ModelHelp> {
  const { project, pool, control } = execution;
  const recipe = namedRecipe(DEFAULT_RECIPE);
  await linkAlike(execution);
  const { members } = selectCrops(project, { source });
  // The test part of a split serves as the last fold.
  const { train, folds } = splitMembers(members, splitSchema.parse({ testShare: 1 / FOLDS }), FOLDS - 1);
  const labelled = members.map((member) => ({ ...member, fold: FOLDS - 1 }));
  train.forEach((place, at) => (labelled[place].fold = folds[at]));
  const fitted = CLASSES.flatMap((side) =>
    sampleOf(
      labelled.filter(({ label }) => label === side),
      MOST_FITTED_A_CLASS,
    ),
  );
  const all: { id: number; fold?: number }[] = [...labelled, ...project.crops.unlabelled(sourceOf(project, source))];

  const rowsOf = (crops: { id: number }[], before: number): Promise<Float64Array[]> =>
    featuresOfCrops(execution, crops, recipe, (share) =>
      control.report((before + share * crops.length) / (fitted.length + all.length)),
    );
  const foldOfEach = fitted.map(({ fold }) => fold);
  const models = await pool.run(
    control.signal,
    'fitFoldModels',
    await rowsOf(fitted, 0),
    fitted.map(signOf),
    foldOfEach,
    recipe,
  );
  const scores: number[] = [];
  for (const [chunk, start] of chunksOf(all, CROPS_A_STEP)) {
    const rows = await rowsOf(chunk, fitted.length + start);
    const heldOut = chunk.map(({ fold }) => fold);
    scores.push(...(await pool.run(control.signal, 'scoreByFolds', models, rows, heldOut)));
    control.report((fitted.length + scores.length) / (fitted.length + all.length));
  }
  project.crops.setScores(all.map(({ id }, at) => [id, scores[at]]));

  const gangue = scores.slice(labelled.length).filter((score) => score > 0).length;
  return {
    fitted: fitted.length,
    agreedShare: labelled.filter((member, at) => signOf(member) * scores[at] > 0).length / labelled.length,
    suggested: { coal: all.length - labelled.length - gangue, gangue },
  };
}

export async function scatterCrops(execution: Execution): Promise<ScatterPoint[]> {
  const { project, pool, control } = execution;
  const crops = project.crops.listings(sampleOf(findCropIds(project, {}, 'oldest'), MOST_PLOTTED));
  if (crops.length < 3) return [];
  const rows = await featuresOfCrops(execution, crops, namedRecipe(DEFAULT_RECIPE), control.report);
  const points = await pool.run(control.signal, 'principalPlane', rows);
  return crops.map(({ id, label }, at) => ({ id, label, ...points[at] }));
}
