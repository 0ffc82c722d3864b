import pLimit from 'p-limit';
import { LEARNING_SHARES } from '#core/experiment/study.ts';
import { focusOf } from '#core/statistics/analysis.ts';
import type { Study } from '#shared/analysis.ts';
import { meanOf, spreadOf } from '#shared/arithmetic.ts';
import { type Comparison, entrantsOf, recipesOf } from '#shared/results.ts';
import { featuresOfCrops } from '../dataset/features.ts';
import { signOf } from '../dataset/split.ts';
import type { Execution } from '../project/context.ts';
import { planOf } from './compare.ts';

/** Large datasets give steady curves from fewer runs: as many are used as make about this many crops in all. */
const CROPS_IN_ALL = 15_000;
const LEAST_RUNS = 3;
const FEATURE_SHARE = 0.3;

/** The fitness landscape and the learning curve. */
async function studyOf(execution: Execution, comparison: Comparison): Promise<Study> {
  const { project, pool, control } = execution;
  const { signal } = control;
  const { settings, data } = comparison;
  const { tuning } = settings;
  const focus = focusOf(project.comparisons.scores(comparison));
  const entrant = entrantsOf(comparison)[focus];
  const recipe = recipesOf(settings)[entrant.recipe];
  const runs = Math.min(settings.runs, Math.max(LEAST_RUNS, Math.floor(CROPS_IN_ALL / (data.coal + data.gangue))));
  const plan = planOf(project, comparison, runs);
  const { members } = plan;
  const features = await featuresOfCrops(execution, members, recipe, (share) => control.report(share * FEATURE_SHARE));
  const signs = members.map(signOf);

  let doneRuns = 0;
  const studied = await pLimit(pool.threads + 1).map(plan.seeds, async (seed, index) => {
    const split = plan.splitFor(seed);
    const { run } = await pool.run(signal, 'prepareRun', features, signs, split, recipe);
    const lumps = split.train.map((member) => (settings.split.mode === 'lump' ? members[member].lump : null));
    const { c, gamma } = entrant.results[index];
    const [landscape, curve] = await Promise.all([
      index === 0 ? pool.run(signal, 'landscapeOf', run, tuning) : [],
      pool.run(signal, 'learningCurveOf', run, lumps, { c, gamma }, { ...tuning, seed }),
    ]);
    control.report(FEATURE_SHARE + ((1 - FEATURE_SHARE) * ++doneRuns) / runs);
    return { landscape, curve };
  });

  const { correctedT, sizesOf } = await import('#core/statistics/inference.ts');
  const [half, whole] = [0.5, 1].map((share) => LEARNING_SHARES.indexOf(share));
  const gains = studied.map(({ curve }) => curve[whole].accuracy - curve[half].accuracy);
  return {
    focus,
    runs,
    landscape: studied[0].landscape,
    learningCurve: LEARNING_SHARES.map((_, at) => ({
      size: meanOf(studied.map(({ curve }) => curve[at].size)),
      accuracy: spreadOf(studied.map(({ curve }) => curve[at].accuracy)),
    })),
    gain: runs > 1 ? correctedT(gains, sizesOf(comparison.runs)) : undefined,
  };
}

export async function studyOnce(execution: Execution, id: number): Promise<Study> {
  const { comparisons } = execution.project;
  const kept = comparisons.study(id);
  if (kept) return kept;
  const made = await studyOf(execution, comparisons.get(id));
  comparisons.keepStudy(id, made);
  return made;
}
