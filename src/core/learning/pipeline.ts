import type { ClassLabel } from '#shared/dataset.ts';
import type { RgbImage } from '#shared/image.ts';
import type { Recipe } from '#shared/recipe.ts';
import { extractFeatures } from '../features/extract.ts';
import { applyPca, type Pca } from './pca.ts';
import { applyScaler, type Scaler } from './scaler.ts';
import { type Svm, svmScore } from './svm.ts';
import type { Vector } from './vectors.ts';

export interface Reduction {
  scaler: Scaler;
  pca: Pca;
}

/** All that turns a crop into a score. */
export interface Pipeline extends Reduction {
  recipe: Recipe;
  svm: Svm;
  /** Taken from the SVM's decision value, so that a positive score always means gangue. */
  threshold: number;
}

export function reduce({ scaler, pca }: Reduction, features: readonly Vector[]): Float64Array[] {
  return applyPca(pca, applyScaler(scaler, features));
}

export function scoreCrop(pipeline: Pipeline, crop: RgbImage): number {
  const [point] = reduce(pipeline, [extractFeatures(crop, pipeline.recipe)]);
  return svmScore(pipeline.svm, point) - pipeline.threshold;
}

export function labelOfScore(score: number): ClassLabel {
  return score > 0 ? 'gangue' : 'coal';
}
