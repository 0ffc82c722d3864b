import { learningKernel } from './kernel.ts';
import { attachProblem, type LabelledPoints, type SvmParameters } from './solver.ts';
import { squaredDistance, type Vector } from './vectors.ts';

export interface Svm extends SvmParameters {
  bias: number;
  supportVectors: number[][];
  /** y alpha, for each support vector. */
  weights: number[];
}

export function fitSvm(data: LabelledPoints, { c, gamma }: SvmParameters, tolerance: number): Svm {
  const kernel = learningKernel();
  return kernel.scoped(() => {
    attachProblem(data);
    const block = kernel.allocate(Float64Array, data.points.length);
    kernel.exports.setGamma(gamma);
    // No point lies in fold 0, so none is held out.
    kernel.exports.solve(block.address, c, 0, tolerance);
    const weights = Array.from(block.view, (weight) => c * weight);
    return {
      c,
      gamma,
      bias: kernel.exports.bias(),
      supportVectors: data.points.filter((_, index) => weights[index] !== 0).map((point) => Array.from(point)),
      weights: weights.filter((weight) => weight !== 0),
    };
  });
}

/** The decision value, in 64-bit floats. Positive means gangue. */
export function svmScore({ gamma, bias, supportVectors, weights }: Svm, point: Vector): number {
  let score = bias;
  for (let index = 0; index < weights.length; index++) {
    score += weights[index] * Math.exp(-gamma * squaredDistance(supportVectors[index], point));
  }
  return score;
}
