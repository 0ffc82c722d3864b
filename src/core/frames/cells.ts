import type { Point } from '#shared/rig/frames.ts';
import type { Block } from '../kernel.ts';
import { MAX_FRAME_PIXELS, type Frame } from './frame.ts';
import { MEASURES, SURFACE_TERMS, type Gaussian } from './gaussian.ts';

export const CELL_PX = 16;
export const MAX_CELLS = MAX_FRAME_PIXELS / CELL_PX ** 2;
/** Room for the frame summed over 2, 4 and 8 pixels. */
const SCRATCH_BYTES_PER_CELL = 170;

/** A rectangle of cells. */
export interface Window {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

export function centreOfCell({ left, top, columns }: Window, index: number): Point {
  return { xPx: (left + (index % columns) + 0.5) * CELL_PX, yPx: (top + Math.floor(index / columns) + 0.5) * CELL_PX };
}

/** The index of the cell under `point`, or -1 outside the window. */
export function cellAt({ left, top, columns, rows }: Window, { xPx, yPx }: Point): number {
  const column = Math.floor(xPx / CELL_PX) - left;
  const row = Math.floor(yPx / CELL_PX) - top;
  return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * columns + column;
}

/**
 * The frame reduced to twelve measures for each 16x16 cell, all logarithms: brightness; then, relative to it, red,
 * blue, pixel grain, and texture in several directions at 2, 4 and 8 pixels.
 */
export class Cells implements Window {
  readonly left = 0;
  readonly top = 0;
  columns = 0;
  rows = 0;
  readonly sharp: Block<Float32Array>;
  /** Averaged over 5x5 cells, which shows faint differences but blurs outlines. */
  readonly smoothed: Block<Float32Array>;
  readonly #scratch: Block<Uint8Array>;
  readonly #scores: Block<Float32Array>;
  readonly #surface: Block<Float32Array>;
  readonly #whitener: Block<Float32Array>;

  constructor(readonly frame: Frame) {
    const { kernel } = frame;
    this.sharp = kernel.allocate(Float32Array, MAX_CELLS * MEASURES);
    this.smoothed = kernel.allocate(Float32Array, MAX_CELLS * MEASURES);
    this.#scratch = kernel.allocate(Uint8Array, MAX_CELLS * SCRATCH_BYTES_PER_CELL);
    this.#scores = kernel.allocate(Float32Array, MAX_CELLS);
    this.#surface = kernel.allocate(Float32Array, SURFACE_TERMS * MEASURES);
    this.#whitener = kernel.allocate(Float32Array, MEASURES * MEASURES);
  }

  measure(): void {
    const { kernel, widthPx, heightPx } = this.frame;
    this.columns = Math.floor(widthPx / CELL_PX);
    this.rows = Math.floor(heightPx / CELL_PX);
    kernel.exports.measureCells(this.sharp.address, this.#scratch.address);
    kernel.exports.smoothCells(this.sharp.address, this.smoothed.address, this.columns, this.rows);
  }

  /** Each cell's squared Mahalanobis distance from `model`. The next call overwrites the result. */
  distances(source: Block<Float32Array>, model: Gaussian, window: Window = this): Float32Array {
    this.#surface.view.set(model.surface);
    this.#whitener.view.set(model.whitener);
    const addresses = [source, this.#scores, this.#surface, this.#whitener].map((block) => block.address);
    const { left, top, columns, rows } = window;
    this.frame.kernel.exports.scoreCells(...addresses, this.columns, this.rows, left, top, columns, rows);
    return this.#scores.view.subarray(0, columns * rows);
  }
}
