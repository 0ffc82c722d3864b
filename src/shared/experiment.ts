import { z } from 'zod';
import { splitSchema } from './dataset.ts';
import { recipeSchema } from './recipe.ts';

export const METHODS = ['svm', 'ga', 'pso', 'gwo'] as const;
export type Method = (typeof METHODS)[number];
export const METHOD_NAMES: Record<Method, string> = { svm: 'SVM', ga: 'GA-SVM', pso: 'PSO-SVM', gwo: 'GWO-SVM' };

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

const exponent = z.number().min(-15).max(15);

/** How C and gamma are chosen. Gamma is searched in units of 1 / the median squared distance between points. */
export const tuningSchema = z.strictObject({
  folds: z.int().min(2).max(20).default(5),
  tolerance: z.number().min(0.0001).max(0.1).default(0.001),
  minLog2C: exponent.default(-5),
  maxLog2C: exponent.default(10),
  minLog2Gamma: exponent.default(-8),
  maxLog2Gamma: exponent.default(4),
  ga: gaSchema.prefault({}),
  pso: psoSchema.prefault({}),
  gwo: gwoSchema.prefault({}),
});
export type Tuning = z.infer<typeof tuningSchema>;

const pipelineSchema = z.strictObject({
  recipe: recipeSchema.prefault({}),
  split: splitSchema.prefault({}),
  tuning: tuningSchema.prefault({}),
});
export type PipelineSettings = z.infer<typeof pipelineSchema>;

/** Run n draws its split, folds and searches from `split.seed + n - 1`. */
export const comparisonSchema = pipelineSchema.extend({
  methods: z
    .array(z.enum(METHODS))
    .min(1)
    .default([...METHODS]),
  runs: z.int().min(1).max(500).default(30),
});
export type ComparisonSettings = z.infer<typeof comparisonSchema>;

export const trainingSchema = pipelineSchema.extend({ method: z.enum(METHODS).default('gwo') });
export type TrainingSettings = z.infer<typeof trainingSchema>;

/** Counts of crops: the true class picks the row and the predicted class the column, coal first. */
export type Confusion = [[number, number], [number, number]];

export interface MethodRun {
  c: number;
  gamma: number;
  /** The decision value above which a crop is called gangue. */
  threshold: number;
  trainAccuracy: number;
  testAccuracy: number;
  confusion: Confusion;
  evaluations: number;
  distinctEvaluations: number;
  /** The best cross-validated accuracy so far, after each iteration. Empty for the untuned SVM. */
  convergence: number[];
  seconds: number;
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
