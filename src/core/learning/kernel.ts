import wasmBytes from 'kernel:learning';
import { lazyKernel } from '../kernel.ts';

interface LearningExports {
  dotProducts(left: number, leftCount: number, right: number, rightCount: number, length: number, out: number): void;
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
  attachSolver(count: number, stride: number, signs: number, folds: number, work: number): void;
  solve(weights: number, c: number, heldOutFold: number, tolerance: number): void;
  bias(): number;
  countCorrect(fold: number): number;
}

export const learningKernel = lazyKernel<LearningExports>(wasmBytes);
