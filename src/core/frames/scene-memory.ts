import { quantile } from '#shared/arithmetic.ts';
import type { Cells } from './cells.ts';
import { MEASURES } from './gaussian.ts';

/** In log brightness. Noise and flicker stay well below it. */
const CHANGE = 0.1;
/** Fewer changed cells than half a crop covers are not another lump. */
const LEAST_CHANGED_CELLS = 80;

/** Tells whether anything has been moved since it was last asked, whatever the exposure has done meanwhile. */
export class SceneMemory {
  #brightness = new Float32Array();

  constructor(private readonly cells: Cells) {}

  hasChanged(): boolean {
    const { cells } = this;
    cells.measure();
    const before = this.#brightness;
    const measures = cells.sharp.view;
    this.#brightness = new Float32Array(cells.columns * cells.rows).map((_, cell) => measures[cell * MEASURES]);
    if (before.length !== this.#brightness.length) return true;
    const changes = this.#brightness.map((now, cell) => now - before[cell]);
    const overall = quantile(changes, 0.5);
    const changedCells = changes.filter((change) => Math.abs(change - overall) > CHANGE).length;
    return changedCells >= Math.min(LEAST_CHANGED_CELLS, changes.length / 8);
  }
}
