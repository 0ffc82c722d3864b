import { meanOf } from '#shared/arithmetic.ts';
import type { Point } from '#shared/rig/frames.ts';
import type { Frame } from '../frames/frame.ts';
import { spansOf } from '../frames/geometry.ts';
import { cellAt, patchFrom } from './field.ts';
import { greenField } from './survey.ts';

const CELLS_ACROSS = 640;
const LEAST_CONTRAST = 2;
/** Half a pixel of doubt at each edge is 1% of this. */
const LEAST_WIDTH_PX = 100;
const CALIPER_ANGLES = 1440;

export interface TargetSighting {
  /** The least span, which is a rectangle's shorter side or a disc's diameter however it lies. */
  widthPx: number;
  edge: Point[];
  centre: Point;
}

/** The pale object in the middle of the frame, if one lies wholly in view there. */
export function findTarget(frame: Frame): TargetSighting | undefined {
  const field = greenField(frame, 2 * Math.ceil(Math.max(frame.widthPx, frame.heightPx) / CELLS_ACROSS / 2));
  const { columns, rows, cellPx, values } = field;
  const middle = (rows >> 1) * columns + (columns >> 1);
  const [pale, belt] = [meanOf(values.subarray(middle - 4, middle + 5)), meanOf(values.subarray(0, columns))];
  if (pale < LEAST_CONTRAST * belt) return undefined;

  const halfway = (pale + belt) / 2;
  const edge: Point[] = [];
  for (const at of patchFrom(field, middle, (value) => value > halfway)) {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    if (column % (columns - 1) === 0 || row % (rows - 1) === 0) return undefined;
    const addCrossing = (right: number, down: number): void => {
      const outside = cellAt(field, column + right, row + down);
      if (outside > halfway) return;
      const share = (values[at] - halfway) / (values[at] - outside);
      edge.push({ xPx: (column + 0.5 + share * right) * cellPx, yPx: (row + 0.5 + share * down) * cellPx });
    };
    for (const step of [-1, 1]) {
      addCrossing(step, 0);
      addCrossing(0, step);
    }
  }
  const { widthPx } = spansOf(edge, CALIPER_ANGLES);
  return widthPx >= LEAST_WIDTH_PX ? { widthPx, edge, centre: frame.middle } : undefined;
}
