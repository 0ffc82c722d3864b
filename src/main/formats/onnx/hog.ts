import { cellsAcross, hogTables, HYSTERESIS_CLIP, NORM_FLOOR } from '#core/features/hog.ts';
import type { HogSettings } from '#shared/recipe.ts';
import { cutOut, type Square, type Step } from './images.ts';
import {
  abs,
  add,
  addAll,
  apply,
  cast,
  constant,
  divide,
  histogram,
  least,
  lookUp,
  multiply,
  reshape,
  rowSums,
  sizes,
  sqrt,
  square,
  subtract,
  type Tensor,
  holds,
} from './tensor.ts';

const normalised = (blocks: Tensor): Tensor => divide(blocks, sqrt(add(rowSums(square(blocks)), NORM_FLOOR ** 2)));

/** Gradients are taken in 32-bit floats, step for step as in the kernel, so that each falls in the same bin. */
export function hogFeatures({ pixels, sidePx }: Square, settings: HogSettings): Tensor {
  const { bins, cellPx, blockCells } = settings;
  const { levels, cotangents, places } = hogTables(settings);
  const cellCount = cellsAcross(settings);
  const corrected = lookUp(constant('float', levels), pixels);
  const differenceAlong = ([right, down]: Step): Tensor => {
    const from = (corner: Step): Tensor => cutOut(corrected, corner, sidePx - 2 * right, sidePx - 2 * down);
    const inner = subtract(from([2 * right, 2 * down]), from([0, 0]));
    return cutOut(apply('Pad', [inner, sizes(down, right, down, right)]), [0, 0], cellCount * cellPx);
  };
  const [across, down] = [differenceAlong([1, 0]), differenceAlong([0, 1])];
  // A runtime's 32-bit square root may be approximate. A 64-bit one, rounded, is the exact one.
  const magnitudes = cast(sqrt(cast(add(square(across), square(down)), 'double')), 'float');

  const cotangent = divide(across, down);
  const edgesPassed = addAll(Array.from(cotangents.subarray(1), (edge) => holds('LessOrEqual', cotangent, edge)));
  const bin = multiply(edgesPassed, holds('Less', multiply(abs(down), -1), 0));
  const columnStarts = constant(
    'int32',
    Array.from({ length: cellCount * cellPx }, (_, x) => Math.floor(x / cellPx) * bins),
  );
  const cellBins = add(bin, columnStarts, reshape(multiply(columnStarts, cellCount), -1, 1));
  const cells = divide(histogram(cellBins, cellCount ** 2 * bins, cast(magnitudes, 'double')), cellPx ** 2);
  const blocks = reshape(lookUp(cells, constant('int32', places)), -1, blockCells ** 2 * bins);
  return normalised(least(normalised(blocks), HYSTERESIS_CLIP));
}
