import { dotProducts, mapVector, type Vector } from './vectors.ts';

export interface Pca {
  means: number[];
  /** Orthogonal, greatest variance first. They are unit vectors unless whitened. */
  components: number[][];
}

export function centred(means: readonly number[], rows: readonly Vector[]): Float64Array[] {
  return rows.map((row) => mapVector(row, (value, index) => value - means[index]));
}

export function applyPca({ means, components }: Pca, rows: readonly Vector[]): Float64Array[] {
  return dotProducts(centred(means, rows), components);
}
