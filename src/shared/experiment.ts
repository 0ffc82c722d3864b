import { z } from 'zod';
import { splitSchema } from './dataset.ts';
import { DEFAULT_RECIPE, namedRecipe, RECIPE_NAMES, recipeSchema } from './recipe.ts';

const PAPER_METHODS = ['svm', 'ga', 'pso', 'gwo'] as const;
export const METHODS = [...PAPER_METHODS, 'grid', 'random', 'quick'] as const;
export type Method = (typeof METHODS)[number];
export const METHOD_NAMES: Record<Method, string> = {
  svm: 'SVM',
  ga: 'GA-SVM',
  pso: 'PSO-SVM',
  gwo: 'GWO-SVM',
  grid: 'Grid-SVM',
  random: 'Random-SVM',
  quick: 'Quick-SVM',
};

const population = z.int().min(4).max(1000);
const iterations = z.int().min(1).max(2000).default(200);
const probability = z.number().min(0).max(1);

export const gaSchema = z.strictObject({
  population: population.default(100),
  iterations,
  bits: z.int().min(2).max(30).default(20),
  crossover: probability.default(0.7),
  mutation: probability.default(0.005),
});
export type GaSettings = z.infer<typeof gaSchema>;

export const psoSchema = z.strictObject({
  population: population.default(20),
  iterations,
  c1: z.number().min(0).max(4).default(1.5),
  c2: z.number().min(0).max(4).default(1.5),
  inertia: z.number().min(0).max(1.5).default(0.8),
  speedCap: z.number().min(0.01).max(1).default(0.2),
});
export type PsoSettings = z.infer<typeof psoSchema>;

export const gwoSchema = z.strictObject({ population: population.default(20), iterations });
export type GwoSettings = z.infer<typeof gwoSchema>;

const steps = z.int().min(2).max(200);

const exponent = z.number().min(-15).max(15);

/** How C and gamma are chosen. Gamma is searched in units of 1 / the median squared distance between points. */
export const tuningSchema = z.strictObject({
  folds: z.int().min(2).max(20).default(5),
  tolerance: z.number().min(0.0001).max(0.1).default(0.001),
  minLog2C: exponent.default(-5),
  maxLog2C: exponent.default(10),
  minLog2Gamma: exponent.default(-8),
  maxLog2Gamma: exponent.default(4),
  /** Above zero, the candidates that GA, PSO, GWO, grid and random search each get, whatever their own settings. */
  equalEvaluations: z.int().min(0).max(100_000).default(0),
  ga: gaSchema.prefault({}),
  pso: psoSchema.prefault({}),
  gwo: gwoSchema.prefault({}),
  grid: z.strictObject({ steps: steps.default(20) }).prefault({}),
  random: z
    .strictObject({ population: population.default(20), iterations: iterations.unwrap().default(20) })
    .prefault({}),
  quick: z.strictObject({ steps: steps.default(8), maxCrops: z.int().min(100).max(50_000).default(1500) }).prefault({}),
});
export type Tuning = z.infer<typeof tuningSchema>;

export interface Effort {
  population: number;
  iterations: number;
}

/** How many candidates a method tries at a time, how often, and how many in all. */
export function effortOf(method: Method, tuning: Tuning): Effort & { evaluations: number } {
  if (method === 'svm') return { population: 0, iterations: 0, evaluations: 0 };
  if (method === 'quick') {
    const { steps } = tuning.quick;
    return { population: steps, iterations: 1 + steps, evaluations: 1 + steps ** 2 };
  }
  const own = tuning[method];
  const evaluations = tuning.equalEvaluations || ('steps' in own ? own.steps ** 2 : own.population * own.iterations);
  const population = 'steps' in own ? Math.floor(Math.sqrt(evaluations)) : own.population;
  return { population, iterations: Math.ceil(evaluations / population), evaluations };
}

export const GOALS = ['accuracy', 'feed', 'purity', 'yield'] as const;

/** What the threshold is chosen for. docs/comparing.md defines each goal. */
export const aimSchema = z.strictObject({
  goal: z.enum(GOALS).default('accuracy'),
  /** Of the lumps in the feed. */
  gangueShare: z.number().min(0.01).max(0.99).default(0.2),
  /** The most gangue left in the coal (`purity`), or the most coal lost (`yield`). */
  limit: z.number().min(0).max(0.5).default(0.02),
});
export type Goal = (typeof GOALS)[number];
export type Aim = z.infer<typeof aimSchema>;

export const pipelineSchema = z.strictObject({
  recipe: recipeSchema.prefault(namedRecipe(DEFAULT_RECIPE)),
  split: splitSchema.prefault({}),
  tuning: tuningSchema.prefault({}),
  aim: aimSchema.prefault({}),
});
export type PipelineSettings = z.infer<typeof pipelineSchema>;

/** Run n draws its split, folds and searches from `split.seed + n - 1`. */
export const comparisonSchema = pipelineSchema.extend({
  methods: z
    .array(z.enum(METHODS))
    .min(1)
    .default([...PAPER_METHODS]),
  /** Compared with `recipe`, on the same splits. */
  otherRecipes: z.array(z.enum(RECIPE_NAMES)).max(20).default([]),
  runs: z.int().min(1).max(500).default(30),
});
export type ComparisonSettings = z.infer<typeof comparisonSchema>;

export const trainingSchema = pipelineSchema.extend({ method: z.enum(METHODS).default('quick') });
export type TrainingSettings = z.infer<typeof trainingSchema>;

/** Counts of crops: the true class picks the row and the predicted class the column, coal first. */
export type Confusion = [[number, number], [number, number]];

export interface MethodRun {
  c: number;
  gamma: number;
  /** The decision value above which a crop is called gangue. The accuracies and confusion are at this threshold. */
  threshold: number;
  trainAccuracy: number;
  testAccuracy: number;
  confusion: Confusion;
  evaluations: number;
  distinctEvaluations: number;
  /** The best cross-validated accuracy so far, after each iteration. Empty for the untuned SVM. */
  convergence: number[];
  /** Log2 C and log2 relative gamma of each candidate that was the best so far, ending with the one chosen. */
  path: (readonly number[])[];
  seconds: number;
}

/** An SVM's decision values, before any threshold is taken from them. */
export interface Scores {
  test: number[];
  /** Of each training crop, from the SVM that was fitted without its fold. */
  outOfFold: number[];
}

export interface Run {
  seed: number;
  trainCrops: number;
  testCrops: number;
  components: number;
  methods: Partial<Record<Method, MethodRun>>;
}

/** The paper's kernel width g for LIBSVM's gamma. */
export function kernelWidthOf(gamma: number): number {
  return Math.sqrt(1 / (2 * gamma));
}
