import { COLOUR_SCALE } from '#core/features/colour.ts';
import { GLCM_DIRECTIONS, GLCM_LEVELS, VARIANCE_FLOOR } from '#core/features/glcm.ts';
import { DARK_FLOOR, LEVELS_AN_OCTAVE } from '#core/features/pyramid.ts';
import { LOG_RANGES, LOG_STEPS, MEAN_FLOOR } from '#core/features/surface.ts';
import { toneRanks } from '#core/features/tone.ts';
import type { FamilySettings } from '#shared/recipe.ts';
import { cutOut, logPyramid, neighbours, type Square } from './images.ts';
import {
  abs,
  add,
  addAll,
  apply,
  constant,
  divide,
  histogram,
  joined,
  least,
  log,
  lookUp,
  most,
  multiply,
  reshape,
  scalar,
  sqrt,
  square,
  subtract,
  type Tensor,
  holds,
  total,
} from './tensor.ts';

export function toneFeatures(grey: Square, settings: FamilySettings['tone']): Tensor {
  const seen = apply('CumSum', [histogram(grey.pixels, 256), scalar('int32', 0)]);
  return joined(toneRanks(settings).map((rank) => log(add(total(holds('Less', seen, rank)), DARK_FLOOR))));
}

export function surfaceFeatures(grey: Square, { scales }: FamilySettings['surface']): Tensor {
  const logRanges = constant('int32', LOG_RANGES);
  const features = logPyramid(grey.pixels, scales).flatMap(({ pixels, sidePx }) => {
    const around = (centre: Tensor): Tensor[] => neighbours({ pixels: centre, sidePx });
    const mean = (values: Tensor): Tensor => divide(total(values), sidePx ** 2);
    const ring = around(pixels);
    const [eroded, dilated] = [least(pixels, ...ring), most(pixels, ...ring)];
    const ranges = subtract(dilated, eroded);
    const [range, laplacian, glint, pit] = [
      ranges,
      abs(subtract(multiply(pixels, ring.length), addAll(ring))),
      subtract(pixels, most(eroded, ...around(eroded))),
      subtract(least(dilated, ...around(dilated)), pixels),
    ].map((values) => log(add(mean(values), MEAN_FLOOR)));
    const logRange = mean(lookUp(logRanges, ranges));
    return [divide(logRange, LOG_STEPS), range, subtract(laplacian, range), subtract(glint, pit)];
  });
  return joined(features);
}

export function colourFeatures(channels: Tensor[]): Tensor {
  const [red, green, blue] = channels.map((channel) => logPyramid(channel, COLOUR_SCALE + 1)[COLOUR_SCALE]);
  const count = green.sidePx ** 2;
  const moments = [red, blue].flatMap(({ pixels }) => {
    const difference = subtract(pixels, green.pixels);
    const sum = total(difference);
    return [sum, sqrt(subtract(multiply(total(square(difference)), count), square(sum)))];
  });
  return divide(joined(moments), count * LEVELS_AN_OCTAVE);
}

function cooccurrenceShares({ pixels, sidePx }: Square, distancePx: number): Tensor {
  const levels = divide(pixels, 256 / GLCM_LEVELS);
  const counts = GLCM_DIRECTIONS.map((direction) => {
    const [right, down] = direction.map((step) => step * distancePx);
    const from = (left: number, top: number): Tensor =>
      cutOut(levels, [left, top], sidePx - Math.abs(right), sidePx - down);
    const pairs = add(multiply(from(Math.max(0, -right), 0), GLCM_LEVELS), from(Math.max(0, right), down));
    return histogram(pairs, GLCM_LEVELS ** 2);
  });
  const matrix = reshape(addAll(counts), GLCM_LEVELS, GLCM_LEVELS);
  const symmetric = add(matrix, apply('Transpose', [matrix]));
  return divide(symmetric, total(symmetric));
}

export function glcmFeatures(grey: Square, { scales }: FamilySettings['glcm']): Tensor {
  const columns = constant('double', [...Array(GLCM_LEVELS).keys()]);
  const rows = reshape(columns, GLCM_LEVELS, 1);
  const squaredGaps = square(subtract(rows, columns));
  const features = Array.from({ length: scales }, (_, scale) => {
    const shares = cooccurrenceShares(grey, 2 ** scale);
    const mean = (values: Tensor): Tensor => total(multiply(shares, values));
    const contrast = mean(squaredGaps);
    const variance = subtract(mean(square(rows)), square(mean(rows)));
    return [
      log(add(contrast, VARIANCE_FLOOR)),
      total(divide(shares, add(squaredGaps, 1))),
      // An empty cell adds nothing, but its logarithm must be finite.
      multiply(mean(log(most(shares, Number.EPSILON))), -1),
      subtract(scalar('double', 1), divide(contrast, add(multiply(variance, 2), VARIANCE_FLOOR))),
    ];
  });
  return joined(features.flat());
}
