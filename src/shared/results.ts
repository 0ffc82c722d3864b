import { meanRow, type Spread, spreadOf, sum } from './arithmetic.ts';
import type { DataDescription } from './dataset.ts';
import type { ComparisonSettings, Confusion, Method, MethodRun, Run } from './experiment.ts';
import { sumOfConfusions } from './rates.ts';
import { namedRecipe, type Recipe } from './recipe.ts';

/** What was run on what, and by which release: all that is needed to run it again. */
export interface Provenance<Settings> {
  createdAt: string;
  release: string;
  /** Of the dataset. */
  version: number;
  settings: Settings;
  data: DataDescription;
  seconds: number;
}

export interface ComparisonHeading extends Provenance<ComparisonSettings> {
  id: number;
}

export interface ComparisonListing extends ComparisonHeading {
  state: 'finished' | 'running' | 'waiting' | 'stopped';
  doneShare: number;
}

export interface ComparisonRun extends Run {
  /** Its place in `recipesOf`. */
  recipe: number;
  /** Of each principal component, greatest first. */
  varianceShares: number[];
}

export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

/** The gain in test accuracy from one entrant to another. All pairs' intervals hold together. */
export interface PairedTest extends Estimate {
  ahead: number;
  behind: number;
  t: number;
  p: number;
  holmP: number;
  isReal: boolean;
}

/** Entrants are named by their place in `entrantsOf`. One run gives neither intervals nor tests. */
export interface Statistics {
  intervals: Estimate[];
  pairs: PairedTest[];
}

export interface Comparison extends ComparisonHeading {
  runs: ComparisonRun[];
  statistics: Statistics;
}

/** Counts and seconds are summed over runs. */
export interface MethodSummary {
  trainAccuracy: Spread;
  testAccuracy: Spread;
  evaluations: number;
  distinctEvaluations: number;
  seconds: number;
  confusion: Confusion;
}

export function recipesOf({ recipe, otherRecipes }: ComparisonSettings): Recipe[] {
  return [recipe, ...otherRecipes.map(namedRecipe)];
}

/** One method on one recipe, with its result in each run. */
export interface Entrant {
  recipe: number;
  method: Method;
  results: MethodRun[];
}

export function entrantsOf({ settings, runs }: Pick<Comparison, 'settings' | 'runs'>): Entrant[] {
  return [...Map.groupBy(runs, ({ recipe }) => recipe)].flatMap(([recipe, own]) =>
    settings.methods.map((method) => ({ recipe, method, results: own.flatMap((run) => run.methods[method] ?? []) })),
  );
}

export function summarise({ results }: Entrant): MethodSummary {
  const total = (pick: (run: MethodRun) => number): number => sum(results.map(pick));
  return {
    trainAccuracy: spreadOf(results.map((run) => run.trainAccuracy)),
    testAccuracy: spreadOf(results.map((run) => run.testAccuracy)),
    evaluations: total((run) => run.evaluations),
    distinctEvaluations: total((run) => run.distinctEvaluations),
    seconds: total((run) => run.seconds),
    confusion: sumOfConfusions(results.map((run) => run.confusion)),
  };
}

export type Curves = Partial<Record<Method, number[]>>;

/** Each tuned method's mean convergence curve, from any number of curves of it. */
export function meanCurves(searches: readonly { method: Method; convergence: readonly number[] }[]): Curves {
  const byMethod = Map.groupBy(
    searches.filter(({ convergence }) => convergence.length > 0),
    ({ method }) => method,
  );
  return Object.fromEntries(
    [...byMethod].map(([method, own]) => {
      const length = Math.max(...own.map(({ convergence }) => convergence.length));
      const whole = own.filter(({ convergence }) => convergence.length === length);
      return [method, meanRow(whole.map(({ convergence }) => convergence))];
    }),
  );
}
