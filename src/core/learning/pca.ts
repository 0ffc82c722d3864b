import { productRows, rowsOf } from './products.ts';
import type { Vector } from './vectors.ts';

export interface Pca {
  means: number[];
  /** Orthogonal, greatest variance first. They are unit vectors unless whitened. */
  components: number[][];
}

export function applyPca({ means, components }: Pca, rows: readonly Vector[]): Float64Array[] {
  return productRows(rowsOf(rows, means), rowsOf(components));
}
