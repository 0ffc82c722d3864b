import { learningKernel, paddedCount } from './kernel.ts';
import { attachProblem, type LabelledPoints, type SvmParameters } from './solver.ts';
import { WarmStarts } from './warm-starts.ts';

/** Sums of fractions that are equal can differ in their last bit; rounding makes such ties true ties. */
const TIE_RESOLUTION = 2 ** 40;

export interface FoldedPoints extends LabelledPoints {
  /** The fold of each point, from 0. */
  folds: readonly number[];
}

export type CrossValidate = (parameters: SvmParameters) => number;

/** Lends `work` a function from C and gamma to the mean accuracy over the folds. */
export function withCrossValidation<Result>(
  data: FoldedPoints,
  tolerance: number,
  work: (crossValidate: CrossValidate) => Result,
): Result {
  const kernel = learningKernel();
  const foldSizes: number[] = [];
  for (const fold of data.folds) foldSizes[fold] = (foldSizes[fold] ?? 0) + 1;

  return kernel.scoped(() => {
    attachProblem(data, data.folds);
    const starts = new WarmStarts(foldSizes.length, paddedCount(data.points.length));
    return work((parameters) => {
      const weights = starts.nextFor(parameters);
      kernel.exports.setGamma(parameters.gamma);
      let sum = 0;
      foldSizes.forEach((size, fold) => {
        kernel.exports.solve(weights + fold * starts.foldBytes, parameters.c, fold, tolerance);
        sum += kernel.exports.countCorrect(fold) / size;
      });
      return Math.round((sum / foldSizes.length) * TIE_RESOLUTION) / TIE_RESOLUTION;
    });
  });
}
