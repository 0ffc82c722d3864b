import { version as release } from '#package.json';
import type { ScoredRun } from '#store/comparisons.ts';
import type { Project } from '#store/project.ts';
import { type ComparisonSettings, METHODS } from '#shared/experiment.ts';
import { recipeNameOf } from '#shared/recipe.ts';
import { type Comparison, type ComparisonHeading, recipesOf } from '#shared/results.ts';
import type { Execution } from '../project/context.ts';
import { partOfJob } from '../project/jobs.ts';
import { executePlan, type FinishedRun } from './execute.ts';
import { type Plan, planRuns } from './plan.ts';

/** Each save waits for the disk, so quick runs are saved several at a time. */
const SAVE_EVERY_MS = 1000;

/** Checks a comparison and freezes its crops, so that it gives the same result whenever its turn comes. */
export function headingFor(project: Project, asked: ComparisonSettings): Omit<ComparisonHeading, 'id'> {
  const methods = METHODS.filter((method) => asked.methods.includes(method));
  const otherRecipes = [...new Set(asked.otherRecipes)].filter((name) => name !== recipeNameOf(asked.recipe));
  const plan = planRuns(project, { ...asked, methods, otherRecipes }, asked.runs);
  const { settings, data } = plan;
  const version = project.splits.saveVersion(plan);
  return { createdAt: new Date().toISOString(), release, version, settings, data, seconds: 0 };
}

export function planOf(
  project: Project,
  { settings, version }: ComparisonHeading,
  runs: number,
): Plan<ComparisonSettings> {
  return planRuns(project, { ...settings, split: { ...settings.split, version } }, runs);
}

function scoredRun({ run, split, prepared, fits }: FinishedRun, recipe: number): ScoredRun {
  const { train, test, varianceShares } = prepared;
  return {
    run: { ...run, recipe, varianceShares, methods: Object.fromEntries(fits.map((fit) => [fit.method, fit.result])) },
    scores: {
      testCropIds: split.testCropIds,
      testSigns: [...test.signs],
      trainSigns: [...train.signs],
      methods: Object.fromEntries(fits.map((fit) => [fit.method, fit.scores])),
    },
  };
}

/** Does the runs that a stored comparison still lacks. */
export async function completeComparison(execution: Execution, id: number): Promise<Comparison> {
  const { project } = execution;
  const { comparisons } = project;
  const startMs = performance.now();
  const heading = comparisons.heading(id);
  // Another release may compute differently, and one result must not mix the two.
  if (heading.release !== release) comparisons.deleteRuns(id);
  const { settings } = heading;
  const plan = planOf(project, heading, settings.runs);
  const done = new Set(comparisons.runs(id).map(({ recipe, seed }) => `${recipe} ${seed}`));
  const remaining = recipesOf(settings)
    .map((recipe, index) => {
      const seeds = plan.seeds.filter((seed) => !done.has(`${index} ${seed}`));
      // Without an aim, accuracies are at the SVM's own boundary, as in the paper.
      return { ...plan, index, seeds, settings: { recipe, tuning: settings.tuning } };
    })
    .filter(({ seeds }) => seeds.length > 0);

  const unsaved: ScoredRun[] = [];
  let savedMs = startMs;
  const save = (): void => {
    savedMs = performance.now();
    const seconds = heading.seconds + (savedMs - startMs) / 1000;
    if (unsaved.length > 0) comparisons.addRuns({ ...heading, release, seconds }, unsaved.splice(0));
  };
  try {
    for (const [turn, part] of remaining.entries()) {
      const control = partOfJob(execution.control, turn / remaining.length, (turn + 1) / remaining.length);
      await executePlan({ ...execution, control }, part, settings.methods, (finished) => {
        unsaved.push(scoredRun(finished, part.index));
        if (performance.now() - savedMs > SAVE_EVERY_MS) save();
      });
    }
  } finally {
    save();
  }
  const { statisticsOf } = await import('#core/statistics/inference.ts');
  comparisons.finish(id, statisticsOf({ settings, runs: comparisons.runs(id) }));
  return comparisons.get(id);
}
