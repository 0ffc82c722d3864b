import { clamp } from '#shared/arithmetic.ts';
import type { Point } from '#shared/rig/frames.ts';
import type { Block } from '../kernel.ts';
import { CELL_PX, MAX_CELLS, type Cells } from './cells.ts';

/** The belt may move this share of the frame between two frames. */
const REACH = 0.7;
/** Matches are rated from -1 to 1. Below this, the two frames do not show the same things. */
const LEAST_MATCH = 0.45;
/** A match this good, near where it was expected, spares the search. */
const SURE_MATCH = 0.8;
const MAX_CLIMBING_STEPS = 8;

interface Match {
  dx: number;
  dy: number;
  rating: number;
}

/** Measures how far the scene has moved since the frame before, knowing neither direction nor speed. */
export class MotionMeter {
  readonly #mask: Block<Uint8Array>;
  #before: Block<Int16Array>;
  #after: Block<Int16Array>;

  constructor(private readonly cells: Cells) {
    const { kernel } = cells.frame;
    this.#mask = kernel.allocate(Uint8Array, MAX_CELLS);
    this.#before = kernel.allocate(Int16Array, MAX_CELLS);
    this.#after = kernel.allocate(Int16Array, MAX_CELLS);
  }

  forget(): void {
    this.#after.view.fill(0);
  }

  /** Takes in the frame just measured, with its lump cells non-zero in `lumps`. Nothing means no match was found. */
  measure(lumps: Uint16Array, expected: Point): Point | undefined {
    const { frame, sharp, smoothed, columns, rows } = this.cells;
    [this.#before, this.#after] = [this.#after, this.#before];
    this.#mask.view.set(lumps);
    frame.kernel.exports.drawPattern(
      sharp.address,
      smoothed.address,
      this.#mask.address,
      this.#after.address,
      columns,
      rows,
    );
    let best = this.#climb(this.#rate(Math.round(expected.xPx / CELL_PX), Math.round(expected.yPx / CELL_PX)));
    if (best.rating < SURE_MATCH) {
      const found = this.#climb(this.#search());
      if (found.rating > best.rating + 0.05) best = found;
    }
    if (best.rating < LEAST_MATCH) return undefined;
    return {
      xPx: (best.dx + this.#fractionTowards(best, 1, 0)) * CELL_PX,
      yPx: (best.dy + this.#fractionTowards(best, 0, 1)) * CELL_PX,
    };
  }

  #rate(dx: number, dy: number): Match {
    const { frame, columns, rows } = this.cells;
    if (Math.abs(dx) > REACH * columns || Math.abs(dy) > REACH * rows) return { dx, dy, rating: 0 };
    const match = frame.kernel.exports.correlate(this.#before.address, this.#after.address, columns, rows, dx, dy);
    // A repeating belt pattern matches at many shifts; the shortest is the likeliest.
    return { dx, dy, rating: match * (1 - 0.15 * (Math.abs(dx) / columns + Math.abs(dy) / rows)) };
  }

  #search(): Match {
    const { columns, rows } = this.cells;
    const shifts = (count: number): number[] => Array.from({ length: 2 * count }, (_, index) => index - count);
    return bestOf([...shifts(columns).map((dx) => this.#rate(dx, 0)), ...shifts(rows).map((dy) => this.#rate(0, dy))]);
  }

  /** Follows a camera that is not quite square to the belt. */
  #climb(start: Match, stepsLeft = MAX_CLIMBING_STEPS): Match {
    const { dx, dy } = start;
    const best = bestOf([start, ...[-1, 1].flatMap((step) => [this.#rate(dx + step, dy), this.#rate(dx, dy + step)])]);
    return best === start || stepsLeft === 0 ? best : this.#climb(best, stepsLeft - 1);
  }

  /** Cells are boxes, so the rating falls off in straight lines. A parabola would pull the speed towards whole cells. */
  #fractionTowards({ dx, dy, rating }: Match, stepX: number, stepY: number): number {
    const back = this.#rate(dx - stepX, dy - stepY).rating;
    const forth = this.#rate(dx + stepX, dy + stepY).rating;
    return clamp((forth - back) / (2 * (rating - Math.min(back, forth)) + 1e-6), -0.5, 0.5);
  }
}

function bestOf(matches: Match[]): Match {
  return matches.reduce((best, match) => (match.rating > best.rating ? match : best));
}
