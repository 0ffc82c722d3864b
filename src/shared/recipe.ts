import { z } from 'zod';
import { CROP_SIDE_PX } from './image.ts';

export const MEDIAN_SIZES_PX = [1, 3, 5, 7] as const;
const LBP_OPERATORS = ['circular', 'basic'] as const;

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

const scales = (byDefault: number): z.ZodDefault<z.ZodInt> => z.int().min(1).max(4).default(byDefault);
/** Whether a family helps is decided by cross-validation inside the training part. */
const use = z.enum(['ifHelpful', 'always']).default('ifHelpful');

/** From a crop to the points that the SVM sees. The defaults are the paper's. */
export const recipeSchema = z.strictObject({
  medianPx: z.literal(MEDIAN_SIZES_PX).default(5),
  tone: z
    .strictObject({ tailPercent: z.int().min(1).max(49).default(5) })
    .nullable()
    .default(null),
  surface: z
    .strictObject({ scales: scales(4) })
    .nullable()
    .default(null),
  colour: z.strictObject({ use }).nullable().default(null),
  clbp: z
    .strictObject({ scales: scales(2), use })
    .nullable()
    .default(null),
  glcm: z
    .strictObject({ scales: scales(4), use })
    .nullable()
    .default(null),
  hog: hogSchema.nullable().prefault({}),
  lbp: lbpSchema.nullable().prefault({}),
  scaling: z.enum(['range', 'standard']).default('range'),
  varianceKept: z.number().min(0.1).max(1).default(0.85),
  whiten: z.boolean().default(false),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** In the order of their features. */
export const FAMILY_NAMES = ['tone', 'surface', 'colour', 'clbp', 'glcm', 'hog', 'lbp'] as const;
export type FamilyName = (typeof FAMILY_NAMES)[number];
export type FamilySettings = { [Name in FamilyName]: NonNullable<Recipe[Name]> };

export const RECIPE_NAMES = ['default', 'paper', 'hog', 'lbp', 'median3', 'median7'] as const;
export type RecipeName = (typeof RECIPE_NAMES)[number];
export const DEFAULT_RECIPE: RecipeName = 'default';

const DIFFERENCES_FROM_PAPER: Record<RecipeName, z.input<typeof recipeSchema>> = {
  default: {
    medianPx: 1,
    tone: {},
    surface: {},
    colour: {},
    clbp: {},
    hog: null,
    lbp: null,
    scaling: 'standard',
    varianceKept: 1,
    whiten: true,
  },
  paper: {},
  hog: { lbp: null },
  lbp: { hog: null },
  median3: { medianPx: 3 },
  median7: { medianPx: 7 },
};

export function namedRecipe(name: RecipeName): Recipe {
  return recipeSchema.parse(DIFFERENCES_FROM_PAPER[name]);
}

export function recipeNameOf(recipe: Recipe): RecipeName | 'custom' {
  return RECIPE_NAMES.find((name) => JSON.stringify(namedRecipe(name)) === JSON.stringify(recipe)) ?? 'custom';
}
