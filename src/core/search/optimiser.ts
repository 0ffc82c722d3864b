import type { Range } from '#shared/rig/device.ts';
import { type Random, randomBetween } from '../random.ts';

export type Position = readonly number[];
export type Bounds = readonly Range[];

/** Yields each iteration's candidates and is given their fitness, higher being better. */
export type Search = Generator<Position[], void, number[]>;
export type Optimiser<Settings> = (settings: Settings, bounds: Bounds, random: Random) => Search;

export interface SearchResult {
  best: Position;
  evaluations: number;
  distinctEvaluations: number;
  /** The best fitness so far, after each iteration. */
  convergence: number[];
}

export function randomPosition(bounds: Bounds, random: Random): number[] {
  return bounds.map(({ min, max }) => randomBetween(min, max, random));
}

export function clamp(value: number, { min, max }: Range): number {
  return Math.min(Math.max(value, min), max);
}

/** Fitness by exact position: one level of maps for each coordinate, which is quicker than making text keys. */
interface Memory {
  fitness?: number;
  next?: Map<number, Memory>;
}

function entryFor(memory: Memory, position: Position): Memory {
  return position.reduce((level, coordinate) => {
    const known = (level.next ??= new Map<number, Memory>());
    if (!known.has(coordinate)) known.set(coordinate, {});
    return known.get(coordinate) as Memory;
  }, memory);
}

/** Runs a search to its end. A repeated candidate is remembered, and the first best candidate wins a tie. */
export function runSearch(
  search: Search,
  fitnessOf: (position: Position) => number,
  onIteration?: (convergence: readonly number[]) => void,
): SearchResult {
  const result: SearchResult = { best: [], evaluations: 0, distinctEvaluations: 0, convergence: [] };
  const memory: Memory = {};
  let bestFitness = -Infinity;
  const evaluate = (position: Position): number => {
    const entry = entryFor(memory, position);
    if (entry.fitness === undefined) {
      entry.fitness = fitnessOf(position);
      result.distinctEvaluations++;
      if (entry.fitness > bestFitness) [bestFitness, result.best] = [entry.fitness, position];
    }
    return entry.fitness;
  };

  for (let step = search.next([]); !step.done;) {
    const fitnesses = step.value.map(evaluate);
    result.evaluations += fitnesses.length;
    result.convergence.push(bestFitness);
    onIteration?.(result.convergence);
    step = search.next(fitnesses);
  }
  return result;
}
