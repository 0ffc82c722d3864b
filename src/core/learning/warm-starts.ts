import { learningKernel } from './kernel.ts';
import type { SvmParameters } from './solver.ts';

const MAX_KEPT = 512;
const MAX_BYTES = 64e6;
/** A solution moves about this much more with gamma than with C. */
const GAMMA_EMPHASIS = 2;

/** The latest solutions, in the learning kernel's memory, so that each candidate starts from its nearest. */
export class WarmStarts {
  readonly foldBytes: number;
  readonly #pointCount: number;
  readonly #solutionLength: number;
  readonly #capacity: number;
  readonly #weights: Float64Array;
  readonly #log2Cs: Float64Array;
  readonly #log2Gammas: Float64Array;
  #made = 0;

  constructor(foldCount: number, pointCount: number) {
    this.foldBytes = pointCount * Float64Array.BYTES_PER_ELEMENT;
    this.#pointCount = pointCount;
    this.#solutionLength = foldCount * pointCount;
    this.#capacity = Math.min(MAX_KEPT, Math.ceil(MAX_BYTES / (foldCount * this.foldBytes)));
    this.#weights = learningKernel().allocate(Float64Array, this.#capacity * this.#solutionLength).view;
    this.#log2Cs = new Float64Array(this.#capacity);
    this.#log2Gammas = new Float64Array(this.#capacity);
  }

  /** The address of feasible weights for every fold, to be solved in place. */
  nextFor({ c, gamma }: SvmParameters): number {
    const [log2C, log2Gamma] = [Math.log2(c), Math.log2(gamma)];
    const start = (this.#made % this.#capacity) * this.#solutionLength;
    if (this.#made > 0) {
      const nearest = this.#nearest(log2C, log2Gamma);
      this.#weights.copyWithin(start, nearest * this.#solutionLength, (nearest + 1) * this.#solutionLength);
      const ratio = 2 ** (this.#log2Cs[nearest] - log2C);
      for (let at = start; at < start + this.#solutionLength; at += this.#pointCount) this.#keepIfUnbounded(at, ratio);
    }
    this.#log2Cs[this.#made % this.#capacity] = log2C;
    this.#log2Gammas[this.#made++ % this.#capacity] = log2Gamma;
    return this.#weights.byteOffset + start * Float64Array.BYTES_PER_ELEMENT;
  }

  #nearest(log2C: number, log2Gamma: number): number {
    let nearest = 0;
    let least = Infinity;
    for (let slot = Math.min(this.#made, this.#capacity) - 1; slot >= 0; slot--) {
      const distance =
        Math.abs(this.#log2Cs[slot] - log2C) + GAMMA_EMPHASIS * Math.abs(this.#log2Gammas[slot] - log2Gamma);
      if (distance < least) {
        least = distance;
        nearest = slot;
      }
    }
    return nearest;
  }

  /** Weights are shares of C, so they grow with it. A solution that touches no bound should not: undo that. */
  #keepIfUnbounded(start: number, ratio: number): void {
    const weights = this.#weights;
    const end = start + this.#pointCount;
    const limit = Math.min(1, 1 / ratio);
    for (let at = start; at < end; at++) if (Math.abs(weights[at]) >= limit) return;
    for (let at = start; at < end; at++) weights[at] *= ratio;
  }
}
