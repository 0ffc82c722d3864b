import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { Reduction } from '#core/learning/pipeline.ts';
import type { Svm } from '#core/learning/svm.ts';
import type { Method, MethodRun, PipelineSettings, Run } from '#shared/experiment.ts';
import { meanCurves } from '#shared/results.ts';
import { featuresOfCrops } from '../dataset/features.ts';
import { signOf } from '../dataset/split.ts';
import type { Execution } from '../project/context.ts';
import type { Plan } from './plan.ts';

/** Extracting a crop's features costs about as much as this many candidates, whose cost grows with the crops too. */
const FEATURE_WORK = 3000;

export interface FinishedRun {
  run: Omit<Run, 'methods'>;
  reduction: Reduction;
  fits: { method: Method; svm: Svm; result: MethodRun }[];
}

/**
 * Runs each method on each split. One method on one split is one thread's task, with its own seeded numbers,
 * so the results do not depend on the number of threads. `keep` takes from a run what the caller needs.
 */
export async function executePlan<Kept>(
  execution: Execution,
  plan: Plan<PipelineSettings>,
  methods: readonly Method[],
  keep: (finished: FinishedRun) => Kept,
): Promise<Kept[]> {
  const { pool, control } = execution;
  const { recipe, tuning } = plan.settings;
  const searches = new Map<string, { method: Method; convergence: readonly number[] }>();
  const candidates = (method: Method, iterations?: number): number =>
    method === 'svm' ? 0 : tuning[method].population * (iterations ?? tuning[method].iterations);
  const totalWork = FEATURE_WORK + plan.splits.length * methods.reduce((sum, method) => sum + candidates(method), 0);
  const onSearch = (searchId: string, convergence: readonly number[]): void => {
    const search = searches.get(searchId);
    if (!search || convergence.length < search.convergence.length) return;
    search.convergence = convergence;
    const all = [...searches.values()];
    const work = all.reduce((sum, one) => sum + candidates(one.method, one.convergence.length), FEATURE_WORK);
    control.report(work / totalWork, () => meanCurves(all));
  };

  const features = await featuresOfCrops(execution, plan.members, recipe, (share) =>
    control.report((share * FEATURE_WORK) / totalWork),
  );
  const signs = plan.members.map(signOf);
  const executeRun = async (split: Plan<unknown>['splits'][number]): Promise<Kept> => {
    const { seed } = split.settings;
    const { reduction, run } = await pool.run(
      control.signal,
      'prepareRun',
      features,
      signs,
      split,
      recipe.varianceKept,
    );
    const fits = await Promise.all(
      methods.map(async (method) => {
        const searchId = randomUUID();
        searches.set(searchId, { method, convergence: [] });
        const fit = await pool.run(control.signal, 'runReportedMethod', run, { method, tuning, seed }, searchId);
        onSearch(searchId, fit.result.convergence);
        return { method, ...fit };
      }),
    );
    const components = reduction.pca.components.length;
    return keep({
      run: { seed, trainCrops: split.train.length, testCrops: split.test.length, components },
      reduction,
      fits,
    });
  };

  const stopListening = pool.onSearchProgress(({ searchId, convergence }) => onSearch(searchId, convergence));
  try {
    // One run more than there are threads keeps them all busy, and leaves other work a turn.
    return await pLimit(pool.threads + 1).map(plan.splits, executeRun);
  } finally {
    stopListening();
  }
}
