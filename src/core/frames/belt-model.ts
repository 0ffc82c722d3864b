import { Matrix } from 'ml-matrix';
import { quantile } from '#shared/arithmetic.ts';
import type { Cells } from './cells.ts';
import { meanMeasures, MEASURES, Moments, residualsOf, shifted, whiten, type Gaussian } from './gaussian.ts';

const LEARNING_FRAMES = 24;
/** In these first frames the model closes in on the commonest surface, so that lumps in view do not become belt. */
const NARROWING_FRAMES = 8;
const NARROWING_SHARE = 0.6;
const FRAMES_BETWEEN_UPDATES = 4;
const KEPT_SHARE_PER_UPDATE = 0.97;
const SAMPLES_PER_UPDATE = 1000;
const SAMPLES_FOR_OFFSET = 240;

function spreadAlong(direction: number[]): Matrix {
  return Matrix.columnVector(direction).mmul(Matrix.rowVector(direction));
}

const eachTexture = (value: number): number[] => new Array<number>(MEASURES - 3).fill(value);

/**
 * What a belt may do although it was not seen to while learning: shadows, stains and uneven light change its
 * brightness, and with that the share of sensor noise in its texture.
 */
export const LEAST_SPREAD = Matrix.diag([0.08, 0.006, 0.006, ...eachTexture(0.015)].map((spread) => spread ** 2))
  .add(spreadAlong([0.12, 0, 0, ...eachTexture(-0.06)]))
  .add(spreadAlong([0, 0, 0, ...eachTexture(0.03)]));

/** About `count` cells spread evenly over the frame; each `phase` gives others. */
function sampleCells({ columns, rows }: Cells, count: number, phase: number): number[] {
  const goldenRatio = (Math.sqrt(5) - 1) / 2;
  return Array.from({ length: count }, (_, sample) => {
    const column = Math.floor((((sample + phase * count) * goldenRatio) % 1) * columns);
    return Math.floor((sample / count) * rows) * columns + column;
  });
}

/** How the whole frame differs from the model, judged by the half of it that is most like belt. */
function frameOffset(model: Gaussian, cells: Cells): Float64Array {
  const residuals = residualsOf(model, cells.smoothed.view, cells, sampleCells(cells, SAMPLES_FOR_OFFSET, 0));
  const white = whiten(model, residuals);
  const distances = new Float64Array(SAMPLES_FOR_OFFSET);
  let isNear: (sample: number) => boolean = () => false;
  for (let round = 0; round < 4; round++) {
    const centre = meanMeasures(white, isNear);
    distances.fill(0);
    for (let at = 0; at < white.length; at++)
      distances[(at / MEASURES) | 0] += (white[at] - centre[at % MEASURES]) ** 2;
    const median = quantile(distances, 0.5);
    isNear = (sample) => distances[sample] <= median;
  }
  return meanMeasures(residuals, isNear);
}

/** The belt as it should look in one frame, for sharp and for smoothed cells. */
export interface BeltLook {
  sharp: Gaussian;
  smoothed: Gaussian;
}

/** The statistics of the empty belt. They keep following it wherever no lump lies. */
export class BeltModel {
  readonly #sharp = new Moments();
  readonly #smoothed = new Moments();
  #look: BeltLook | undefined;
  #offset: Float64Array = new Float64Array(MEASURES);
  #frames = 0;

  constructor(private readonly cells: Cells) {}

  get isLearnt(): boolean {
    return this.#frames >= LEARNING_FRAMES;
  }

  /** Allows for flicker, and for changes of exposure, gain or light, in the frame just measured. */
  lookNow(): BeltLook {
    const look = this.#look ?? this.#learnFrom(sampleCells(this.cells, SAMPLES_PER_UPDATE, 0), 0);
    this.#offset = frameOffset(look.smoothed, this.cells);
    return { sharp: shifted(look.sharp, this.#offset), smoothed: shifted(look.smoothed, this.#offset) };
  }

  /** `distances` are the smoothed cells' from `lookNow`. */
  learn(distances: Float32Array, isLump: (cell: number) => boolean): void {
    const frame = this.#frames++;
    if (this.isLearnt && frame % FRAMES_BETWEEN_UPDATES !== 0) return;
    const samples = sampleCells(this.cells, SAMPLES_PER_UPDATE, frame);
    if (frame < NARROWING_FRAMES) {
      const limit = quantile(
        samples.map((cell) => distances[cell]),
        NARROWING_SHARE,
      );
      this.#learnFrom(
        samples.filter((cell) => distances[cell] <= limit),
        0,
      );
    } else {
      this.#learnFrom(
        samples.filter((cell) => !isLump(cell)),
        this.isLearnt ? KEPT_SHARE_PER_UPDATE : 0.85,
      );
    }
  }

  #learnFrom(samples: number[], keptShare: number): BeltLook {
    const { cells } = this;
    const shape = this.#frames < NARROWING_FRAMES / 2 ? 'flat' : 'curved';
    const update = (moments: Moments, values: Float32Array): Gaussian =>
      moments.fade(keptShare).add(values, cells, samples, this.#offset).fit(LEAST_SPREAD, shape);
    this.#look = {
      sharp: update(this.#sharp, cells.sharp.view),
      smoothed: update(this.#smoothed, cells.smoothed.view),
    };
    return this.#look;
  }
}
