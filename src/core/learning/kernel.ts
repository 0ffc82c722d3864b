import wasmBytes from 'kernel:learning';
import { roundUp } from '#shared/arithmetic.ts';
import { lazyKernel } from '../kernel.ts';

interface LearningExports {
  addProducts(left: number, leftCount: number, right: number, rightCount: number, length: number, out: number): void;
  findEigenvalues(
    matrix: number,
    order: number,
    stride: number,
    values: number,
    work: number,
    record: number,
    recordBytes: number,
  ): number;
  findEigenvectors(panel: number, width: number): void;
  weightedKernelSum(panels: number, panelCount: number, point: number, dimensions: number, gamma: number): number;
  attachRows(
    stride: number,
    dimensions: number,
    coordinates: number,
    slots: number,
    distanceRows: number,
    kernelRows: number,
    index: number,
  ): void;
  setGamma(gamma: number): void;
  attachProblem(count: number, signs: number, folds: number, residuals: number, work: number): void;
  attachNewton(freeLimit: number, work: number): void;
  solve(weights: number, c: number, heldOutFold: number, tolerance: number): void;
  improve(c: number, tolerance: number): number;
  bias(): number;
  countCorrect(fold: number): number;
}

export const learningKernel = lazyKernel<LearningExports>(wasmBytes);

/** The kernels work on four values, or four vectors, at a time. */
export function paddedCount(count: number): number {
  return roundUp(count, 4);
}
