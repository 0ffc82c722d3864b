import { type ComparisonSettings, METHODS } from '#shared/experiment.ts';
import type { Comparison } from '#shared/results.ts';
import type { Execution } from '../project/context.ts';
import { executePlan } from './execute.ts';
import { planRuns } from './plan.ts';
import { recordPlan } from './record.ts';

/** Stores nothing unless every run finishes. */
export async function runComparison(execution: Execution, asked: ComparisonSettings): Promise<Comparison> {
  const { project } = execution;
  const methods = METHODS.filter((method) => asked.methods.includes(method));
  const startMs = performance.now();
  const plan = planRuns(project, { ...asked, methods }, asked.runs);
  const runs = await executePlan(
    execution,
    { ...plan, settings: { ...asked, aim: undefined } },
    methods,
    ({ run, fits }) => ({
      ...run,
      methods: Object.fromEntries(fits.map(({ method, result }) => [method, result])),
    }),
  );
  return project.transaction(() => {
    const { provenance, splitIds } = recordPlan(project, plan, startMs);
    return { ...provenance, runs, id: project.comparisons.add({ ...provenance, runs }, splitIds) };
  });
}
