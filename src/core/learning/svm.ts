import { learningKernel, paddedCount } from './kernel.ts';
import { attachProblem, type LabelledPoints, type SvmParameters } from './solver.ts';
import type { Vector } from './vectors.ts';

const MAX_REFINEMENTS = 5;

export interface Svm extends SvmParameters {
  bias: number;
  supportVectors: number[][];
  /** y alpha, for each support vector. */
  weights: number[];
}

export function fitSvm(data: LabelledPoints, { c, gamma }: SvmParameters, tolerance: number): Svm {
  const kernel = learningKernel();
  return kernel.scoped(() => {
    const residuals = attachProblem(data);
    const block = kernel.allocate(Float64Array, paddedCount(data.points.length));
    const solution = (): Svm => {
      const weights = Array.from(block.view, (weight) => c * weight);
      return {
        c,
        gamma,
        bias: kernel.exports.bias(),
        supportVectors: data.points.filter((_, index) => weights[index] !== 0).map((point) => Array.from(point)),
        weights: weights.filter((weight) => weight !== 0),
      };
    };
    kernel.exports.setGamma(gamma);
    // No point lies in fold 0, so none is held out.
    kernel.exports.solve(block.address, c, 0, tolerance);
    // With many points and a large C, 32-bit rounding outgrows the tolerance, so go on from exact residuals.
    for (let round = 0; round < MAX_REFINEMENTS; round++) {
      const scores = svmScores({ ...solution(), bias: 0 }, data.points);
      residuals.view.set(scores.map((score, index) => data.signs[index] - score));
      if (!kernel.exports.improve(c, tolerance)) break;
    }
    return solution();
  });
}

/** A model never changes, so it is laid out for the kernel only once. */
const panelsByModel = new WeakMap<Svm, Float64Array>();

function panelsOf(svm: Svm): Float64Array {
  let panels = panelsByModel.get(svm);
  if (panels) return panels;
  const length = (svm.supportVectors.at(0)?.length ?? 0) + 1;
  panels = new Float64Array(paddedCount(svm.weights.length) * length);
  for (const [index, vector] of svm.supportVectors.entries()) {
    const start = (index - (index % 4)) * length + (index % 4);
    for (let axis = 0; axis < vector.length; axis++) panels[start + 4 * axis] = vector[axis];
    panels[start + 4 * vector.length] = svm.weights[index];
  }
  panelsByModel.set(svm, panels);
  return panels;
}

/** The decision values, in 64-bit floats. Positive means gangue. */
export function svmScores(svm: Svm, points: readonly Vector[]): number[] {
  const kernel = learningKernel();
  const panelCount = paddedCount(svm.weights.length) / 4;
  const dimensions = points.at(0)?.length ?? 0;
  return kernel.scoped(() => {
    const panels = kernel.copyIn(Float64Array, panelsOf(svm));
    const { address, view } = kernel.allocate(Float64Array, dimensions);
    return points.map((point) => {
      view.set(point);
      return svm.bias + kernel.exports.weightedKernelSum(panels.address, panelCount, address, dimensions, svm.gamma);
    });
  });
}

export function svmScore(svm: Svm, point: Vector): number {
  return svmScores(svm, [point])[0];
}
