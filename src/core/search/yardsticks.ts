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
 * A coarse grid that chooses the cell whose neighbourhood is best. Cross-validated accuracy is noisy,
 * so a broad plateau holds on new crops more often than a lone peak.
 */
export function* plateauSearch(effort: Effort, bounds: Bounds): Search {
  const rows = gridRows(effort, bounds);
  const fitnesses: number[][] = [];
  for (const row of rows) fitnesses.push(yield row);
  const smoothed = fitnesses.flatMap((row, y) =>
    row.map((own, x) => {
      const around = [row[x - 1], row[x + 1], fitnesses[y - 1]?.[x], fitnesses[y + 1]?.[x]];
      return around.reduce<number>((sum, neighbour = own) => sum + neighbour, own);
    }),
  );
  return rows.flat()[smoothed.indexOf(Math.max(...smoothed))];
}
