import { clamp } from '#shared/arithmetic.ts';
import type { Range } from '#shared/rig/device.ts';
import { type Random, randomBetween } from '../random.ts';

export type Position = readonly number[];
export type Bounds = readonly Range[];

/** Yields each iteration's candidates and is given their fitness, higher being better. It may return its own choice. */
export type Search<Choice = void> = Generator<Position[], Choice, number[]>;

export interface SearchResult {
  /** Each candidate that was the best so far, ending with the one chosen. */
  path: Position[];
  evaluations: number;
  distinctEvaluations: number;
  /** The best fitness so far, after each iteration. */
  convergence: number[];
}

export function randomPosition(bounds: Bounds, random: Random): number[] {
  return bounds.map(({ min, max }) => randomBetween(min, max, random));
}

export function keptWithin(value: number, { min, max }: Range): number {
  return clamp(value, min, max);
}

interface Remembered {
  position: Position;
  fitness: number;
  sameKey?: Remembered;
}

/** One number that different positions seldom share, which is quicker to look up than text. */
function keyOf(position: Position): number {
  return position.reduce((key, coordinate) => key * Math.PI + coordinate);
}

/** Runs a search to its end. A repeated candidate is remembered, and the first best candidate wins a tie. */
export function runSearch(
  search: Search | Search<Position>,
  fitnessOf: (position: Position) => number,
  onIteration?: (convergence: readonly number[]) => void,
  maxEvaluations = Infinity,
): SearchResult {
  const result: SearchResult = { path: [], evaluations: 0, distinctEvaluations: 0, convergence: [] };
  const memory = new Map<number, Remembered>();
  let bestFitness = -Infinity;
  const evaluate = (position: Position): number => {
    const key = keyOf(position);
    const sameKey = memory.get(key);
    for (let known = sameKey; known; known = known.sameKey) {
      if (known.position.every((coordinate, axis) => coordinate === position[axis])) return known.fitness;
    }
    const fitness = fitnessOf(position);
    memory.set(key, { position, fitness, sameKey });
    result.distinctEvaluations++;
    if (fitness > bestFitness) {
      bestFitness = fitness;
      result.path.push(position);
    }
    return fitness;
  };

  let step = search.next([]);
  while (!step.done) {
    const fitnesses = step.value.slice(0, maxEvaluations - result.evaluations).map(evaluate);
    result.evaluations += fitnesses.length;
    result.convergence.push(bestFitness);
    onIteration?.(result.convergence);
    if (fitnesses.length < step.value.length) return result;
    step = search.next(fitnesses);
  }
  if (step.value) result.path.push(step.value);
  return result;
}
