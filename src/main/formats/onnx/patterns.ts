import { UNIFORM_BINS } from '#core/features/clbp.ts';
import type { Binning } from '#core/features/histogram.ts';
import { binningOf } from '#core/features/lbp.ts';
import type { FamilySettings, LbpSettings } from '#shared/recipe.ts';
import { logPyramid, neighbours, RING, type Square, type Step, stepped } from './images.ts';
import {
  abs,
  add,
  addAll,
  cast,
  constant,
  divide,
  histogram,
  joined,
  lookUp,
  multiply,
  sqrt,
  subtract,
  type Tensor,
  holds,
  total,
} from './tensor.ts';

/** Clockwise from the lower right, which is the highest bit. */
const CIRCLE = [...RING.slice(4), ...RING.slice(0, 4)];

/** The histogram of the codes that `bits` spell, highest first. */
function patternShares(bits: Tensor[], { binOfByte, binCount }: Binning): Tensor {
  const codes = bits.reduce((code, bit) => add(code, code, bit));
  const counts = histogram(lookUp(constant('int32', binOfByte), codes), binCount);
  return divide(counts, total(counts));
}

/** Has the sign of the bilinear sample less the centre: see addDiagonal in native/kernels/features/lbp.ts. */
function diagonalRise(grey: Square, radiusPx: number, [right, down]: Step, centre: Tensor): Tensor {
  const whole = Math.floor(radiusPx * Math.SQRT1_2);
  const corner = (x: number, y: number): Tensor => stepped(grey, radiusPx, [right * (whole + x), down * (whole + y)]);
  const [near, sides] = [corner(0, 0), add(corner(1, 0), corner(0, 1))];
  const edges = subtract(sides, near, near);
  const twist = subtract(add(near, corner(1, 1)), sides);
  const a = add(
    multiply(subtract(near, centre), 2),
    multiply(edges, -2 * whole),
    multiply(twist, radiusPx ** 2 + 2 * whole ** 2),
  );
  const b = add(multiply(edges, radiusPx), multiply(twist, -2 * whole * radiusPx));
  return add(multiply(a, abs(a)), multiply(b, abs(b), 2));
}

export function lbpFeatures(grey: Square, settings: LbpSettings): Tensor {
  const isBasic = settings.operator === 'basic';
  const radiusPx = isBasic ? 1 : settings.radiusPx;
  const centre = stepped(grey, radiusPx, [0, 0]);
  const steps = isBasic ? RING : CIRCLE.filter(([right, down]) => settings.points === 8 || right * down === 0);
  const bits = steps.map(([right, down]) =>
    isBasic || right * down === 0
      ? holds('GreaterOrEqual', stepped(grey, radiusPx, [right * radiusPx, down * radiusPx]), centre)
      : holds('GreaterOrEqual', diagonalRise(grey, radiusPx, [right, down], centre), 0),
  );
  return patternShares(bits, binningOf(settings));
}

export function clbpFeatures(grey: Square, { scales }: FamilySettings['clbp']): Tensor {
  const shares = logPyramid(grey.pixels, scales).flatMap((plane) => {
    const rises = neighbours(plane).map((neighbour) => subtract(neighbour, plane.pixels));
    const gaps = rises.map(abs);
    const gapCount = gaps.length * plane.sidePx ** 2;
    const meanRoundedUp = divide(add(cast(total(addAll(gaps)), 'int32'), gapCount - 1), gapCount);
    return [
      rises.map((rise) => holds('GreaterOrEqual', rise, 0)),
      gaps.map((gap) => holds('GreaterOrEqual', gap, meanRoundedUp)),
    ].map((bits) => patternShares(bits, UNIFORM_BINS));
  });
  return sqrt(joined(shares));
}
