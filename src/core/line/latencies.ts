const SHORTEST_MS = 0.01;
const BIN_GROWTH = Math.log(1.01);
const BINS = 2000;

/** Percentiles of any number of delays in fixed memory, rounded up by at most 1%. */
export class Latencies {
  readonly #counts = new Float64Array(BINS);
  #count = 0;

  add(latencyMs: number): void {
    const bin = Math.ceil(Math.log(Math.max(1, latencyMs / SHORTEST_MS)) / BIN_GROWTH);
    this.#counts[Math.min(bin, BINS - 1)]++;
    this.#count++;
  }

  percentileMs(share: number): number | null {
    if (this.#count === 0) return null;
    let left = Math.ceil(share * this.#count);
    const bin = this.#counts.findIndex((count) => (left -= count) <= 0);
    return Math.ceil(100 * SHORTEST_MS * Math.exp(bin * BIN_GROWTH)) / 100;
  }
}
