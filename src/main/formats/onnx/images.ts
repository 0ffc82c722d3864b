import { LOG_LEVELS } from '#core/features/pyramid.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import {
  add,
  addAll,
  apply,
  cast,
  constant,
  divide,
  least,
  lookUp,
  most,
  multiply,
  scalar,
  sizes,
  type Tensor,
} from './tensor.ts';

/** BT.601 in fifteen bits, as in native/kernels/features/grey.ts. */
const GREY_WEIGHTS = [9798, 19235, 3735];

/** A square of 32-bit whole numbers. */
export interface Square {
  pixels: Tensor;
  sidePx: number;
}

export type Step = readonly [right: number, down: number];

/** Clockwise from the top left. */
export const RING: Step[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

export function cutOut(pixels: Tensor, [left, top]: Step, widthPx: number, heightPx = widthPx): Tensor {
  return apply('Slice', [pixels, sizes(top, left), sizes(top + heightPx, left + widthPx)]);
}

/** For each pixel at least `marginPx` inside the edge, the one a step away. */
export function stepped({ pixels, sidePx }: Square, marginPx: number, [right, down]: Step): Tensor {
  return cutOut(pixels, [marginPx + right, marginPx + down], sidePx - 2 * marginPx);
}

function withEdgesRepeated({ pixels, sidePx }: Square, marginPx: number): Square {
  const margins = sizes(marginPx, marginPx, marginPx, marginPx);
  return { pixels: apply('Pad', [pixels, margins], { mode: 'edge' }), sidePx: sidePx + 2 * marginPx };
}

/** Each pixel's eight neighbours, with edge pixels repeated. */
export function neighbours(image: Square): Tensor[] {
  const padded = withEdgesRepeated(image, 1);
  return RING.map((step) => stepped(padded, 1, step));
}

export function channelsOf(crop: Tensor): Tensor[] {
  const planes = apply('Transpose', [crop], { perm: [2, 0, 1] });
  return [0, 1, 2].map((channel) => cast(lookUp(planes, scalar('int32', channel)), 'int32'));
}

/** Batcher's merge exchange, which sorts each pixel's values at once. */
function sorted(unsorted: Tensor[]): Tensor[] {
  const values = [...unsorted];
  for (let run = 1; run < values.length; run *= 2) {
    for (let gap = run; gap >= 1; gap /= 2) {
      for (let low = gap % run; low + gap < values.length; low++) {
        const high = low + gap;
        const startsPair = (low - (gap % run)) % (2 * gap) < gap;
        if (!startsPair || Math.floor(low / (2 * run)) !== Math.floor(high / (2 * run))) continue;
        [values[low], values[high]] = [least(values[low], values[high]), most(values[low], values[high])];
      }
    }
  }
  return values;
}

export function denoisedGrey(channels: Tensor[], medianPx: number): Square {
  const weighted = addAll(channels.map((channel, index) => multiply(channel, GREY_WEIGHTS[index])));
  const grey = { pixels: divide(add(weighted, 2 ** 14), 2 ** 15), sidePx: CROP_SIDE_PX };
  if (medianPx === 1) return grey;
  const { pixels } = withEdgesRepeated(grey, medianPx >> 1);
  const window = Array.from({ length: medianPx ** 2 }, (_, place) =>
    cutOut(pixels, [place % medianPx, Math.floor(place / medianPx)], CROP_SIDE_PX),
  );
  return { ...grey, pixels: sorted(window)[window.length >> 1] };
}

function halved(image: Square): Square {
  const blurAlong = (pixels: Tensor, axis: number): Tensor => {
    const [first, second, third, fourth] = [0, 1, 2, 3].map((start) =>
      apply('Slice', [pixels, sizes(start), sizes(start + image.sidePx - 1), sizes(axis), sizes(2)]),
    );
    return add(multiply(add(second, third), 3), first, fourth);
  };
  const blurred = blurAlong(blurAlong(withEdgesRepeated(image, 1).pixels, 0), 1);
  return { pixels: divide(add(blurred, 32), 64), sidePx: image.sidePx / 2 };
}

export function logPyramid(bytes: Tensor, scales: number): Square[] {
  const planes = [{ pixels: lookUp(constant('int32', LOG_LEVELS), bytes), sidePx: CROP_SIDE_PX }];
  while (planes.length < scales) planes.push(halved(planes[planes.length - 1]));
  return planes;
}
