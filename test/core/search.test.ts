import { describe, expect, test } from 'vitest';
import { seededRandom } from '#core/random.ts';
import { geneticSearch } from '#core/search/genetic.ts';
import { greyWolfSearch } from '#core/search/grey-wolf.ts';
import { runSearch } from '#core/search/optimiser.ts';
import { particleSwarmSearch } from '#core/search/particle-swarm.ts';
import { gridSearch, plateauSearch, randomSearch } from '#core/search/yardsticks.ts';
import { gaSchema, gwoSchema, psoSchema } from '#shared/experiment.ts';
import { largestGap } from '../support/oracle.ts';

// Each has its minimum, 0, away from the origin, towards which GWO is known to lean.
const FUNCTIONS = {
  sphere: ([x, y]) => (x - 1) ** 2 + (y + 2) ** 2,
  booth: ([x, y]) => (x + 2 * y - 7) ** 2 + (2 * x + y - 5) ** 2,
  himmelblau: ([x, y]) => (x * x + y - 11) ** 2 + (x + y * y - 7) ** 2,
  rastrigin: ([x, y]) => [x - 1, y + 2].reduce((sum, v) => sum + v * v - 10 * Math.cos(2 * Math.PI * v) + 10, 0),
};
const BOUNDS = Array(2).fill({ min: -5.12, max: 5.12 });

function scripted(...draws: number[]) {
  return () => {
    if (draws.length === 0) throw new Error('More random numbers were drawn than the equations need');
    return draws.shift()!;
  };
}

describe.each([
  ['GA', geneticSearch, gaSchema.parse({})],
  ['PSO', particleSwarmSearch, psoSchema.parse({})],
  ['GWO', greyWolfSearch, gwoSchema.parse({})],
])('%s', (_, optimiser, settings) => {
  const search = (fitness, seed) => runSearch(optimiser(settings, BOUNDS, seededRandom(seed)), fitness);

  test.each(Object.entries(FUNCTIONS))('finds the minimum of %s in most runs', (_, cost) => {
    const costs = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => cost(search((at) => -cost(at), seed).path.at(-1)));
    expect(costs.sort((a, b) => a - b)[4]).toBeLessThan(0.05);
  });

  test('stays in bounds, evaluates no candidate twice, and repeats for a seed', () => {
    const seen = [];
    const result = search((at) => (seen.push(at), at[0] - at[1]), 3);
    expect(seen.flat().filter((value) => Math.abs(value) > 5.12)).toEqual([]);
    expect(new Set(seen.map(String)).size).toBe(result.distinctEvaluations);
    expect(seen).toHaveLength(result.distinctEvaluations);
    expect(result.evaluations).toBe(settings.population * 200);
    expect(result.convergence).toEqual(result.convergence.toSorted((a, b) => a - b));
    expect(search((at) => at[0] - at[1], 3)).toEqual(result);
  });

  test('keeps the first of equally good candidates', () => {
    const seen = [];
    expect(search((at) => (seen.push(at), 1), 1).path.at(-1)).toBe(seen[0]);
  });
});

test('one GA generation, by hand', () => {
  const random = scripted(
    ...[1, 6, 12, 15].map((value) => value / 16),
    ...[0.9, 0.2, 0.05, 0.5], // Odds 0 : 1 : 3 : 6 pick 15, 12, 6, 15.
    ...[0.8, 0.6, 0.4], // No crossover for the first pair; the second swaps from bit 2, giving 14 and 7.
    ...[1 - 0.995 ** 4.5, 0.9], // Four bits are spared, then 12 mutates to 13, and the rest are spared.
  );
  const search = geneticSearch(gaSchema.parse({ population: 4, bits: 4 }), [{ min: 0, max: 15 }], random);
  expect(search.next([]).value).toEqual([[1], [6], [12], [15]]);
  expect(search.next([2, 3, 5, 8]).value).toEqual([[15], [13], [14], [7]]);
});

test('two PSO steps, by hand', () => {
  const random = scripted(...[0.2, 0.75, 0.6, 0.25], ...[0.5, 0.5, 0.5, 0.5], ...[0.4, 0.1, 0.2, 0.4]);
  const search = particleSwarmSearch({ ...psoSchema.parse({}), population: 2 }, [{ min: 0, max: 10 }], random);
  expect(search.next([]).value).toEqual([[2], [6]]); // Speeds 1 and -1; the cap is 2.
  // 0.8 + 1.5 x 0.5 x (6 - 2) is capped at 2; the leader only coasts, by -0.8.
  expect(largestGap(search.next([1, 5]).value.flat(), [4, 5.2])).toBeLessThan(1e-12);
  // Neither improved: 1.6 + 0.6 x (2 - 4) + 0.15 x (6 - 4) = 0.7, and -0.64 + (0.3 + 0.6) x 0.8 = 0.08.
  expect(largestGap(search.next([0, 0]).value.flat(), [4.7, 5.28])).toBeLessThan(1e-12);
});

test('two GWO steps, by hand', () => {
  const still = Array(18).fill(0.5); // A = 0 sends a wolf to the mean of the leaders.
  const moving = [0.75, 0.25, 0.25, 0.5, 1, 0.75];
  const random = scripted(0.1, 0.2, 0.4, 0.8, ...moving, ...still, ...moving, ...still);
  const search = greyWolfSearch({ population: 4, iterations: 4 }, [{ min: 0, max: 10 }], random);
  expect(search.next([]).value).toEqual([[1], [2], [4], [8]]);
  // Leaders 8, 4, 2 and a = 2: A = 1, -1, 2 and D = |4 - 1|, |4 - 1|, |3 - 1|, so X = (5 + 7 - 2) / 3.
  expect(largestGap(search.next([1, 2, 3, 4]).value.flat(), [10 / 3, 14 / 3, 14 / 3, 14 / 3])).toBeLessThan(1e-12);
  // The leaders stay, and a = 1.5: A = 0.75, -0.75, 1.5 and D = 2/3, 2/3, 1/3, so X = (7.5 + 4.5 + 1.5) / 3.
  expect(search.next([0, 0, 0, 0]).value[0][0]).toBeCloseTo(4.5, 12);
});

test('grid and random search cover the space evenly', () => {
  for (const start of [gridSearch, randomSearch]) {
    const quarters = [0, 0, 0, 0];
    const count = ([x, y]) => quarters[Number(x > 0) + 2 * Number(y > 0)]++;
    runSearch(start({ population: 20, iterations: 20 }, BOUNDS, seededRandom(1)), count);
    expect(largestGap(quarters, [100, 100, 100, 100])).toBeLessThan(25);
  }
});

test('the quick search prefers a plateau to a lone peak, and its start to a gain within the noise', () => {
  const bounds = Array(2).fill({ min: 0, max: 8 });
  const choice = (plateau) => {
    const fitness = ([x, y]) => (x === 6.5 && y === 6.5 ? plateau + 0.02 : x < 3 && y < 3 ? plateau : 0.8);
    return runSearch(plateauSearch(8, bounds, [4, 4], 400), fitness).path.at(-1);
  };
  expect(choice(0.85)).toEqual([0.5, 0.5]);
  expect(choice(0.81)).toEqual([4, 4]);
});
