import { meanOf } from '#shared/arithmetic.ts';
import type { Recipe } from '#shared/recipe.ts';
import { mapVector, type Vector } from './vectors.ts';

/** Each feature becomes (value - minimum) / span. Standardising stores the mean and the standard deviation there. */
export interface Scaler {
  minimums: number[];
  spans: number[];
}

interface Scaling {
  measure(column: number[]): [minimum: number, span: number];
  /** A feature that varies less is noise, and is left small. */
  leastSpan: number;
}

const SCALINGS: Record<Recipe['scaling'], Scaling> = {
  range: {
    measure(column) {
      const minimum = column.reduce((least, value) => Math.min(least, value));
      return [minimum, column.reduce((most, value) => Math.max(most, value)) - minimum];
    },
    // Between two and three pixels' share of an LBP histogram.
    leastSpan: 6.5e-5,
  },
  standard: {
    measure(column) {
      const mean = meanOf(column);
      return [mean, Math.sqrt(meanOf(column.map((value) => (value - mean) ** 2)))];
    },
    // In the features that are logarithms, a change of a tenth of a per cent.
    leastSpan: 1e-3,
  },
};

/** Maps each feature over `rows` to [0, 1], or to a mean of 0 and a standard deviation of 1. */
export function fitScaler(rows: readonly Vector[], scaling: Recipe['scaling'] = 'range'): Scaler {
  const measures = Array.from(rows[0], (_, index) => SCALINGS[scaling].measure(rows.map((row) => row[index])));
  return {
    minimums: measures.map(([minimum]) => minimum),
    spans: measures.map(([, span]) => (span < SCALINGS[scaling].leastSpan ? 1 : span)),
  };
}

export function applyScaler({ minimums, spans }: Scaler, rows: readonly Vector[]): Float64Array[] {
  return rows.map((row) => mapVector(row, (value, index) => (value - minimums[index]) / spans[index]));
}
