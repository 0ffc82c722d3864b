import { meanOf } from '#shared/arithmetic.ts';
import { cellAt, type Field, mapField, patchFrom, smoothed } from './field.ts';
import type { Survey } from './survey.ts';

/** A speck of dust is this much darker than its surroundings, or more. */
const DUST_DEPTH = 0.05;
const DUST_SURROUNDINGS_CELLS = 6;
/** Short enough that warming lamps do not pass for flickering ones. */
const FLICKER_FRAMES = 28;

function contrastOf(values: Float32Array | number[]): number {
  const sorted = Float32Array.from(values).sort();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  return (most - least) / (most + least);
}

/** How much a cell differs from its neighbours on average. A card is smooth, whatever the light; a belt is not. */
export function textureOf(field: Field): number {
  const around = smoothed(field, 2);
  return meanOf(field.values.map((value, at) => Math.abs(value - around.values[at]))) / meanOf(field.values);
}

/** (brightest - darkest) / (brightest + darkest), over patches of five cells each way. */
export function lightContrastOf(field: Field): number {
  return contrastOf(smoothed(field, 2).values);
}

/** The furthest that any patch of three cells each way lies from the mean, as a share of it. */
export function unevennessOf(field: Field): number {
  const mean = meanOf(field.values);
  return smoothed(field, 1).values.reduce((worst, value) => Math.max(worst, Math.abs(value / mean - 1)), 0);
}

/** How much brighter the right half is than the left, and the bottom than the top, as shares of their sum. */
export function tiltOf(field: Field): { right: number; down: number } {
  const tilt = (side: (column: number, row: number) => number): number =>
    meanOf(mapField(field, (value, column, row) => value * Math.sign(side(column, row))).values) / meanOf(field.values);
  return { right: tilt((column) => 2 * column + 1 - field.columns), down: tilt((_, row) => 2 * row + 1 - field.rows) };
}

export function middleOf(field: Field): number {
  return cellAt(smoothed(field, 2), field.columns >> 1, field.rows >> 1);
}

export function dustSpotsIn(field: Field): number {
  const around = smoothed(field, DUST_SURROUNDINGS_CELLS);
  const depths = { ...field, values: field.values.map((value, at) => 1 - value / around.values[at]) };
  let spots = 0;
  depths.values.forEach((depth, at) => {
    if (depth < DUST_DEPTH) return;
    spots++;
    for (const cell of patchFrom(depths, at, (value) => value >= DUST_DEPTH / 2)) depths.values[cell] = 0;
  });
  return spots;
}

export function colourErrorOf({ red, level, blue }: Survey): number {
  return Math.max(Math.abs(red / level - 1), Math.abs(blue / level - 1));
}

export function flickerOf({ series }: Survey): number {
  return contrastOf(series.slice(0, FLICKER_FRAMES).map(({ level }) => level));
}

/** The share of brightness gained in a frame's time. The fit fades out at both ends, so that flicker does not tilt it. */
export function driftPerFrameOf({ series, level }: Survey): number {
  const [first, last] = [series[0].frameNumber, series[series.length - 1].frameNumber];
  const weights = series.map(({ frameNumber }) => Math.sin((Math.PI * (frameNumber - first)) / (last - first)) ** 4);
  const average = (of: (sample: Survey['series'][number]) => number): number =>
    meanOf(series.map((sample, at) => weights[at] * of(sample))) / meanOf(weights);
  const middle = average(({ frameNumber }) => frameNumber);
  const rise = average((sample) => (sample.frameNumber - middle) * sample.level);
  return rise / average(({ frameNumber }) => (frameNumber - middle) ** 2) / level;
}
