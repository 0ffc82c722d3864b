import { z } from 'zod';
import { featureCount } from '#core/features/extract.ts';
import type { Pipeline } from '#core/learning/pipeline.ts';
import { recipeSchema } from '#shared/recipe.ts';

const vector = z.array(z.number());

export const pipelineSchema = z.object({
  recipe: recipeSchema,
  threshold: z.number(),
  scaler: z.object({ minimums: vector, spans: z.array(z.number().positive()) }),
  pca: z.object({ means: vector, components: z.array(vector).min(1) }),
  svm: z.object({
    c: z.number().positive(),
    gamma: z.number().positive(),
    bias: z.number(),
    supportVectors: z.array(vector).min(1),
    weights: vector,
  }),
});

export function partsFit({ recipe, scaler, pca, svm }: Pipeline): boolean {
  const features = featureCount(recipe);
  return (
    [scaler.minimums, scaler.spans, pca.means, ...pca.components].every(({ length }) => length === features) &&
    svm.supportVectors.every(({ length }) => length === pca.components.length) &&
    svm.weights.length === svm.supportVectors.length
  );
}
