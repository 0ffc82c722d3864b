import type { FoldedPoints } from './cross-validation.ts';
import { learningKernel, paddedCount } from './kernel.ts';
import { attachProblem, type SvmParameters } from './solver.ts';

/** Each point's decision value from the SVM that was fitted without its fold. */
export function outOfFoldScores(data: FoldedPoints, { c, gamma }: SvmParameters, tolerance: number): number[] {
  const kernel = learningKernel();
  return kernel.scoped(() => {
    const residualBlock = attachProblem(data, data.folds);
    const weights = kernel.allocate(Float64Array, paddedCount(data.points.length));
    const residuals = residualBlock.view;
    const scores = data.points.map(() => 0);
    kernel.exports.setGamma(gamma);
    for (const heldOut of new Set(data.folds)) {
      weights.view.fill(0);
      kernel.exports.solve(weights.address, c, heldOut, tolerance);
      data.folds.forEach((fold, index) => {
        if (fold === heldOut) scores[index] = data.signs[index] - residuals[index] + kernel.exports.bias();
      });
    }
    return scores;
  });
}
