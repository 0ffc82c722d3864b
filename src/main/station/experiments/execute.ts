import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { Fit } from '#core/experiment/method.ts';
import type { PreparedRun } from '#core/experiment/prepare.ts';
import type { Reduction } from '#core/learning/pipeline.ts';
import { sum } from '#shared/arithmetic.ts';
import { type Aim, effortOf, type Method, type PipelineSettings, type Run } from '#shared/experiment.ts';
import { meanCurves } from '#shared/results.ts';
import { featuresOfCrops } from '../dataset/features.ts';
import { signOf } from '../dataset/split.ts';
import type { Execution } from '../project/context.ts';
import type { Plan, PlannedSplit } from './plan.ts';

/** Extracting a crop's features costs about as much as this many candidates, whose cost grows with the crops too. */
const FEATURE_WORK = 3000;
/** Likewise the final fit, the out-of-fold scores and the testing. */
const FIT_WORK = 30;

export interface FinishedRun {
  run: Omit<Run, 'methods'>;
  split: PlannedSplit;
  prepared: PreparedRun;
  reduction: Reduction;
  fits: (Fit & { method: Method })[];
}

/**
 * Runs each method on each split. One method on one split is one thread's task, with its own seeded numbers,
 * so the results do not depend on the number of threads. `keep` takes from a run what the caller needs.
 * Settings with an aim give thresholds chosen for it, and accuracies at those thresholds.
 */
export async function executePlan<Kept>(
  execution: Execution,
  plan: Plan<Pick<PipelineSettings, 'recipe' | 'tuning'> & { aim?: Aim }>,
  methods: readonly Method[],
  keep: (finished: FinishedRun) => Kept,
): Promise<Kept[]> {
  const { pool, control } = execution;
  const { recipe, tuning, aim } = plan.settings;
  const workOf = (method: Method): number => effortOf(method, tuning).evaluations + FIT_WORK;
  const totalWork = FEATURE_WORK + plan.seeds.length * sum(methods.map(workOf));
  let doneWork = FEATURE_WORK;
  const searches = new Map<string, { method: Method; convergence: readonly number[]; work: number }>();
  const onSearch = (searchId: string, convergence: readonly number[], isFitted = false): void => {
    const search = searches.get(searchId);
    if (!search) return;
    const work = isFitted ? workOf(search.method) : effortOf(search.method, tuning).population * convergence.length;
    if (work <= search.work) return;
    doneWork += work - search.work;
    Object.assign(search, { convergence, work });
    control.report(Math.min(1, doneWork / totalWork), () => meanCurves([...searches.values()]));
  };

  const features = await featuresOfCrops(execution, plan.members, recipe, (share) =>
    control.report((share * FEATURE_WORK) / totalWork),
  );
  const signs = plan.members.map(signOf);
  const executeRun = async (seed: number): Promise<Kept> => {
    const split = plan.splitFor(seed);
    const { reduction, run } = await pool.run(control.signal, 'prepareRun', features, signs, split, recipe);
    const fits = await Promise.all(
      methods.map(async (method) => {
        const searchId = randomUUID();
        searches.set(searchId, { method, convergence: [], work: 0 });
        const request = { method, tuning, seed, aim };
        // The longest go first, so that short ones fill the end and no thread stands idle.
        const fit = await pool.runByPriority(
          workOf(method),
          control.signal,
          'runReportedMethod',
          run,
          request,
          searchId,
        );
        onSearch(searchId, fit.result.convergence, true);
        return { method, ...fit };
      }),
    );
    const components = reduction.pca.components.length;
    return keep({
      run: { seed, trainCrops: split.train.length, testCrops: split.test.length, components },
      split,
      prepared: run,
      reduction,
      fits,
    });
  };

  const stopListening = pool.onSearchProgress(({ searchId, convergence }) => onSearch(searchId, convergence));
  try {
    // One run more than there are threads keeps them all busy, and leaves other work a turn.
    return await pLimit(pool.threads + 1).map(plan.seeds, executeRun);
  } finally {
    stopListening();
  }
}
