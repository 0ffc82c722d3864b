import { mapVector, type Vector } from './vectors.ts';

/** Between two and three pixels' share of an LBP histogram. A feature that varies less is noise, and stays small. */
const LEAST_SPAN = 6.5e-5;

export interface Scaler {
  minimums: number[];
  spans: number[];
}

/** Maps each feature's range over `rows` to [0, 1]. */
export function fitScaler(rows: readonly Vector[]): Scaler {
  const minimums = Array.from(rows[0]);
  const maximums = Array.from(rows[0]);
  for (const row of rows) {
    for (let index = 0; index < row.length; index++) {
      minimums[index] = Math.min(minimums[index], row[index]);
      maximums[index] = Math.max(maximums[index], row[index]);
    }
  }
  const spans = maximums.map((maximum, index) => maximum - minimums[index]);
  return { minimums, spans: spans.map((span) => (span < LEAST_SPAN ? 1 : span)) };
}

export function applyScaler({ minimums, spans }: Scaler, rows: readonly Vector[]): Float64Array[] {
  return rows.map((row) => mapVector(row, (value, index) => (value - minimums[index]) / spans[index]));
}
