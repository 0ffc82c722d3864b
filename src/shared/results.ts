import type { ClassLabel, DataDescription } from './dataset.ts';
import type { ComparisonSettings, Confusion, Method, MethodRun, Run, TrainingSettings } from './experiment.ts';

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

export interface Comparison extends ComparisonHeading {
  runs: Run[];
}

export interface ModelCard extends Provenance<TrainingSettings>, Omit<Run, 'methods'> {
  result: MethodRun;
}

export interface ModelListing {
  id: number;
  card: ModelCard;
}

export interface Verdict {
  file: string;
  label: ClassLabel;
  score: number;
}

export interface Spread {
  mean: number;
  /** The sample standard deviation; zero for one run. */
  sd: number;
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

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function spreadOf(values: readonly number[]): Spread {
  const mean = sum(values) / values.length;
  return { mean, sd: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1)) };
}

export function runsOf(runs: readonly Run[], method: Method): MethodRun[] {
  return runs.flatMap(({ methods }) => methods[method] ?? []);
}

export function summarise(runs: readonly Run[], method: Method): MethodSummary {
  const own = runsOf(runs, method);
  const total = (pick: (run: MethodRun) => number): number => sum(own.map(pick));
  const row = (truth: 0 | 1): [number, number] => [
    total(({ confusion }) => confusion[truth][0]),
    total(({ confusion }) => confusion[truth][1]),
  ];
  return {
    trainAccuracy: spreadOf(own.map((run) => run.trainAccuracy)),
    testAccuracy: spreadOf(own.map((run) => run.testAccuracy)),
    evaluations: total((run) => run.evaluations),
    distinctEvaluations: total((run) => run.distinctEvaluations),
    seconds: total((run) => run.seconds),
    confusion: [row(0), row(1)],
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
      return [method, Array.from({ length }, (_, at) => sum(whole.map((one) => one.convergence[at])) / whole.length)];
    }),
  );
}
