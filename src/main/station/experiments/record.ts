import { version as release } from '#package.json';
import type { Project } from '#store/project.ts';
import type { Provenance } from '#shared/results.ts';
import type { Plan } from './plan.ts';

/** Freezes a finished plan's crops and splits. To be called inside the transaction that stores its results. */
export function recordPlan<Settings>(
  project: Project,
  plan: Plan<Settings>,
  startMs: number,
): { provenance: Provenance<Settings>; splitIds: number[] } {
  const { settings, data, splits } = plan;
  const version = project.splits.saveVersion(plan);
  const seconds = (performance.now() - startMs) / 1000;
  return {
    provenance: { createdAt: new Date().toISOString(), release, version, settings, data, seconds },
    splitIds: splits.map((split) => project.splits.add(version, split)),
  };
}
