import { meanOf } from '#shared/arithmetic.ts';
import type { Effort } from '#shared/experiment.ts';
import type { Range } from '#shared/rig/device.ts';
import type { Random } from '../random.ts';
import { type Bounds, type Position, randomPosition, type Search } from './optimiser.ts';

/** The centres of equal cells: `population` along the first axis, in each of `iterations` rows along the second. */
export function gridRows({ population, iterations }: Effort, [across, up]: Bounds): Position[][] {
  const centres = ({ min, max }: Range, length: number): number[] =>
    Array.from({ length }, (_, cell) => min + ((cell + 0.5) / length) * (max - min));
  return centres(up, iterations).map((y) => centres(across, population).map((x) => [x, y]));
}

export function* gridSearch(effort: Effort, bounds: Bounds): Search {
  for (const row of gridRows(effort, bounds)) yield row;
}

export function* randomSearch({ population, iterations }: Effort, bounds: Bounds, random: Random): Search {
  for (let iteration = 0; iteration < iterations; iteration++) {
    yield Array.from({ length: population }, () => randomPosition(bounds, random));
  }
}

/**
 * A coarse grid for an accuracy that was measured on `crops`, and so is noisy. A broad plateau holds on new crops more
 * often than a lone peak, so each cell counts as the mean of itself and its neighbours; and the best is preferred to
 * `home` only if it leads by a standard error.
 */
export function* plateauSearch(steps: number, bounds: Bounds, home: Position, crops: number): Search<Position> {
  const [homeFitness] = yield [home];
  const rows = gridRows({ population: steps, iterations: steps }, bounds);
  const fitnesses: number[][] = [];
  for (const row of rows) fitnesses.push(yield row);
  const smoothed = fitnesses.flatMap((row, y) =>
    row.map((own, x) =>
      meanOf([own, row[x - 1] ?? own, row[x + 1] ?? own, fitnesses[y - 1]?.[x] ?? own, fitnesses[y + 1]?.[x] ?? own]),
    ),
  );
  const best = Math.max(...smoothed);
  const standardError = Math.sqrt((homeFitness * (1 - homeFitness)) / crops);
  return best > homeFitness + standardError ? rows.flat()[smoothed.indexOf(best)] : home;
}
