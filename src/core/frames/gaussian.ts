import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';

export const MEASURES = 12;
/** 1, x, y, xx, xy and yy, with x and y running from -0.5 to 0.5 over the frame. */
export const SURFACE_TERMS = 6;
const SIZE = SURFACE_TERMS + MEASURES;

export interface Grid {
  columns: number;
  rows: number;
}

/** How the cell measures of one material are spread about a mean that may vary smoothly over the frame. */
export interface Gaussian {
  /** The measures' coefficients, term by term. */
  surface: Float64Array;
  /** The inverse Cholesky factor of the covariance, column by column. */
  whitener: Float64Array;
  logDeterminant: number;
}

function writeTerms(target: Float64Array, { columns, rows }: Grid, index: number): void {
  const x = (index % columns) / columns - 0.5;
  const y = Math.floor(index / columns) / rows - 0.5;
  target[0] = 1;
  target[1] = x;
  target[2] = y;
  target[3] = x * x;
  target[4] = x * y;
  target[5] = y * y;
}

/** The measures of the given cells less the model's mean there, cell after cell. */
export function residualsOf(model: Gaussian, values: Float32Array, grid: Grid, indices: number[]): Float64Array {
  const residuals = new Float64Array(indices.length * MEASURES);
  const terms = new Float64Array(SURFACE_TERMS);
  indices.forEach((index, sample) => {
    writeTerms(terms, grid, index);
    for (let measure = 0; measure < MEASURES; measure++) {
      let residual = values[index * MEASURES + measure];
      for (let term = 0; term < SURFACE_TERMS; term++)
        residual -= terms[term] * model.surface[term * MEASURES + measure];
      residuals[sample * MEASURES + measure] = residual;
    }
  });
  return residuals;
}

/** Residuals in standard deviations, along independent directions. */
export function whiten({ whitener }: Gaussian, residuals: Float64Array): Float64Array {
  const white = new Float64Array(residuals.length);
  for (let start = 0; start < residuals.length; start += MEASURES) {
    for (let row = 0; row < MEASURES; row++) {
      let sum = 0;
      for (let column = 0; column <= row; column++)
        sum += whitener[column * MEASURES + row] * residuals[start + column];
      white[start + row] = sum;
    }
  }
  return white;
}

/** The mean of the chosen vectors, or of all of them. */
export function meanMeasures(vectors: Float64Array, isChosen: (sample: number) => boolean = () => true): Float64Array {
  const sum = new Float64Array(MEASURES);
  let count = 0;
  for (let sample = 0; sample < vectors.length / MEASURES; sample++) {
    if (!isChosen(sample)) continue;
    count++;
    for (let measure = 0; measure < MEASURES; measure++) sum[measure] += vectors[sample * MEASURES + measure];
  }
  return sum.map((total) => total / Math.max(1, count));
}

export function shifted(model: Gaussian, offset: Float64Array): Gaussian {
  return { ...model, surface: model.surface.map((value, index) => (index < MEASURES ? value + offset[index] : value)) };
}

/** Sums of products from which a Gaussian is fitted by least squares. */
export class Moments {
  /** Only the lower triangle is kept. */
  readonly #sums = new Float64Array(SIZE * SIZE);

  /** Adds the given cells, each less `offset`. */
  add(values: Float32Array, grid: Grid, indices: number[], offset: Float64Array = new Float64Array(MEASURES)): this {
    const sums = this.#sums;
    const sample = new Float64Array(SIZE);
    for (const index of indices) {
      writeTerms(sample, grid, index);
      for (let at = 0; at < MEASURES; at++) sample[SURFACE_TERMS + at] = values[index * MEASURES + at] - offset[at];
      for (let row = 0; row < SIZE; row++) {
        const factor = sample[row];
        for (let column = 0; column <= row; column++) sums[row * SIZE + column] += factor * sample[column];
      }
    }
    return this;
  }

  fade(keptShare: number): this {
    this.#sums.set(this.#sums.map((sum) => sum * keptShare));
    return this;
  }

  /** `leastSpread` is added to the covariance. A `flat` fit has the same mean everywhere. */
  fit(leastSpread: Matrix, shape: 'flat' | 'curved'): Gaussian {
    const terms = shape === 'flat' ? 1 : SURFACE_TERMS;
    const block = (top: number, rows: number, left: number, columns: number): Matrix => {
      const means = new Matrix(rows, columns);
      for (let row = top; row < top + rows; row++) {
        for (let column = left; column < left + columns; column++) {
          const sum = this.#sums[Math.max(row, column) * SIZE + Math.min(row, column)];
          means.set(row - top, column - left, sum / this.#sums[0]);
        }
      }
      return means;
    };
    // The ridge keeps the surface level where no belt has been seen.
    const design = block(0, terms, 0, terms).add(Matrix.eye(terms, terms, 2e-5).set(0, 0, 0));
    const cross = block(0, terms, SURFACE_TERMS, MEASURES);
    const coefficients = new CholeskyDecomposition(design).solve(cross);
    const spread = block(SURFACE_TERMS, MEASURES, SURFACE_TERMS, MEASURES).sub(cross.transpose().mmul(coefficients));
    const covariance = spread.add(spread.transpose()).div(2).add(leastSpread);
    const factor = new CholeskyDecomposition(covariance).lowerTriangularMatrix;
    const surface = new Float64Array(SURFACE_TERMS * MEASURES);
    surface.set(coefficients.to1DArray());
    return {
      surface,
      whitener: Float64Array.from(inverse(factor).transpose().to1DArray()),
      logDeterminant: factor.diag().reduce((sum, value) => sum + 2 * Math.log(value), 0),
    };
  }
}
