import { meanOf } from '#shared/arithmetic.ts';
import { MAX_FIELD_CELLS } from '#shared/calibration/profile.ts';
import type { Frame } from '../frames/frame.ts';
import type { Field } from './field.ts';

const LEAST_CELL_PX = 8;

/** Each cell's mean red, green and blue, as three planes. */
function cellMeans(frame: Frame, cellPx: number): Omit<Field, 'values'> & { planes: Float32Array[] } {
  const { kernel, widthPx, heightPx } = frame;
  const [columns, rows] = [Math.floor(widthPx / cellPx), Math.floor(heightPx / cellPx)];
  const count = columns * rows;
  return kernel.scoped(() => {
    const scratch = kernel.allocate(Uint16Array, 3 * widthPx);
    const means = kernel.allocate(Float32Array, 3 * count);
    kernel.exports.addCellMeans(means.address, scratch.address, columns, rows, cellPx);
    const planes = (frame.isMono ? [1, 1, 1] : [0, 1, 2]).map((at) => means.view.slice(at * count, (at + 1) * count));
    return { columns, rows, cellPx, planes };
  });
}

export function greenField(frame: Frame, cellPx: number): Field {
  const { planes, ...grid } = cellMeans(frame, cellPx);
  return { ...grid, values: planes[1] };
}

/** Several frames of a scene at rest, averaged. Brightness is that of green, which white balance leaves alone. */
export interface Survey {
  field: Field;
  level: number;
  red: number;
  blue: number;
  /** The mean level of each frame. */
  series: { frameNumber: number; level: number }[];
}

export function surveyOf(frame: Frame, frameNumber: number): Survey {
  const longerPx = Math.max(frame.widthPx, frame.heightPx);
  const { planes, ...grid } = cellMeans(frame, Math.max(LEAST_CELL_PX, 2 * Math.ceil(longerPx / MAX_FIELD_CELLS / 2)));
  const [red, level, blue] = planes.map(meanOf);
  return { field: { ...grid, values: planes[1] }, level, red, blue, series: [{ frameNumber, level }] };
}

/** Takes one more frame's survey into the average. */
export function withFrame(sofar: Survey, next: Survey): Survey {
  const mix = (old: number, latest: number): number => old + (latest - old) / (sofar.series.length + 1);
  return {
    field: { ...sofar.field, values: sofar.field.values.map((value, at) => mix(value, next.field.values[at])) },
    level: mix(sofar.level, next.level),
    red: mix(sofar.red, next.red),
    blue: mix(sofar.blue, next.blue),
    series: [...sofar.series, ...next.series],
  };
}
