import type { ArrayType, Block } from '../kernel.ts';
import { learningKernel, paddedCount } from './kernel.ts';
import type { Vector } from './vectors.ts';

const ROW_CACHE_BYTES = 400e6;
/** With more free weights than this, the solver takes pair steps only. */
const MAX_NEWTON_WEIGHTS = 4000;
const NO_FOLD = -1;

/** +1 for gangue, -1 for coal. */
export type Sign = 1 | -1;

export interface LabelledPoints {
  points: readonly Vector[];
  signs: readonly Sign[];
}

export interface SvmParameters {
  c: number;
  gamma: number;
}

/**
 * Hands points to the solver in native/kernels/learning, which holds one problem at a time, until the scope ends.
 * Returns where each solution leaves its residuals: a point's sign less its decision value, plus the bias.
 */
export function attachProblem({ points, signs }: LabelledPoints, folds: readonly number[] = []): Block<Float32Array> {
  const kernel = learningKernel();
  const dimensions = points[0].length;
  const stride = paddedCount(points.length);
  const slots = Math.min(points.length, Math.floor(ROW_CACHE_BYTES / (8 * stride)));
  const row = <View>(type: ArrayType<View>, rows = 1): Block<View> => kernel.allocate(type, rows * stride);

  const coordinates = row(Float32Array, dimensions);
  const axes = coordinates.view;
  points.forEach((point, index) => {
    for (let axis = 0; axis < dimensions; axis++) axes[axis * stride + index] = point[axis];
  });
  const [distanceRows, kernelRows] = [row(Float32Array, slots), row(Float32Array, slots)];
  const index = row(Int32Array, 4);
  kernel.exports.attachRows(
    stride,
    dimensions,
    coordinates.address,
    slots,
    distanceRows.address,
    kernelRows.address,
    index.address,
  );

  const [signRow, foldRow] = [row(Float32Array), row(Int32Array)];
  const [residuals, work] = [row(Float32Array), row(Float32Array, 5)];
  signRow.view.set(signs);
  foldRow.view.fill(NO_FOLD).set(folds);
  kernel.exports.attachProblem(points.length, signRow.address, foldRow.address, residuals.address, work.address);
  const freeLimit = Math.min(points.length, MAX_NEWTON_WEIGHTS);
  kernel.exports.attachNewton(freeLimit, kernel.allocate(Float32Array, (freeLimit + 64) ** 2).address);
  return residuals;
}
