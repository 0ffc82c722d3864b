import { sum } from '#shared/arithmetic.ts';
import type { Sign } from '../learning/solver.ts';
import { cutsOf } from './threshold.ts';

const STEPS = 100;

/** The exact area, and the most gangue that can be rejected for each whole percent of coal lost. */
export function rocOf(scores: readonly number[], signs: readonly Sign[]): { area: number; curve: number[] } {
  const points = cutsOf(scores, signs)
    .map(({ confusion: [coal, gangue] }) => ({ lost: coal[1] / sum(coal), rejected: gangue[1] / sum(gangue) }))
    .reverse();
  let reached = 0;
  return {
    area: sum(
      points
        .slice(1)
        .map(({ lost, rejected }, at) => ((lost - points[at].lost) * (rejected + points[at].rejected)) / 2),
    ),
    curve: Array.from({ length: STEPS + 1 }, (_, step) => {
      while (points[reached + 1]?.lost <= step / STEPS) reached++;
      return points[reached].rejected;
    }),
  };
}
