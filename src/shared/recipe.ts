import { z } from 'zod';
import { CROP_SIDE_PX } from './image.ts';

export const MEDIAN_SIZES_PX = [3, 5, 7] as const;
export const LBP_OPERATORS = ['circular', 'basic'] as const;

export const hogSchema = z.strictObject({
  gamma: z.number().min(0.1).max(1).default(0.5),
  bins: z.int().min(2).max(18).default(9),
  cellPx: z.int().min(8).max(CROP_SIDE_PX).default(100),
  blockCells: z.int().min(1).max(4).default(2),
});
export type HogSettings = z.infer<typeof hogSchema>;

export const lbpSchema = z.strictObject({
  operator: z.enum(LBP_OPERATORS).default('circular'),
  // Ties can be decided exactly, in 16-bit integers, only on the axes and diagonals and up to this radius.
  points: z.literal([4, 8]).default(8),
  radiusPx: z.int().min(1).max(4).default(2),
});
export type LbpSettings = z.infer<typeof lbpSchema>;

/** From a crop to the points that the SVM sees. The defaults are the paper's. */
export const recipeSchema = z.strictObject({
  medianPx: z.literal(MEDIAN_SIZES_PX).default(5),
  hog: hogSchema.nullable().prefault({}),
  lbp: lbpSchema.nullable().prefault({}),
  varianceKept: z.number().min(0.1).max(1).default(0.85),
});
export type Recipe = z.infer<typeof recipeSchema>;

export const RECIPE_NAMES = ['paper', 'hog', 'lbp'] as const;
export type RecipeName = (typeof RECIPE_NAMES)[number];
export const DEFAULT_RECIPE: RecipeName = 'paper';

const DIFFERENCES_FROM_PAPER = { paper: {}, hog: { lbp: null }, lbp: { hog: null } };

export function namedRecipe(name: RecipeName): Recipe {
  return recipeSchema.parse(DIFFERENCES_FROM_PAPER[name]);
}

export function recipeNameOf(recipe: Recipe): RecipeName | 'custom' {
  return RECIPE_NAMES.find((name) => JSON.stringify(namedRecipe(name)) === JSON.stringify(recipe)) ?? 'custom';
}
