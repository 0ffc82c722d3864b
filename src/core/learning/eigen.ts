import { learningKernel, paddedCount } from './kernel.ts';
import { productBlock, type VectorSource } from './products.ts';

const PANEL_WIDTH = 32;
/** QL takes about one rotation of 20 bytes for each entry of the matrix. Room left untouched costs nothing. */
const RECORD_BYTES_PER_ENTRY = 50;

/**
 * Decomposes the matrix of the vectors' products with each other. Gives all eigenvalues, greatest first, and
 * as many of their unit eigenvectors as `countWanted` asks for.
 */
export function decomposeProducts(
  source: VectorSource,
  countWanted: (values: number[]) => number,
): { values: number[]; vectors: Float64Array[] } {
  const kernel = learningKernel();
  const order = source.count;
  const stride = paddedCount(order);
  return kernel.scoped(() => {
    const matrix = productBlock(source, source);
    const [diagonal, work] = [kernel.allocate(Float64Array, order), kernel.allocate(Float64Array, order)];
    const recordBytes = RECORD_BYTES_PER_ENTRY * stride ** 2;
    const record = kernel.allocate(Uint8Array, recordBytes);
    if (
      !kernel.exports.findEigenvalues(
        matrix.address,
        order,
        stride,
        diagonal.address,
        work.address,
        record.address,
        recordBytes,
      )
    ) {
      throw new Error('The eigenvalues did not converge.');
    }
    const ranked = Array.from(diagonal.view, (value, row) => ({ value, row })).sort((a, b) => b.value - a.value);
    const values = ranked.map(({ value }) => value);

    const wanted = ranked.slice(0, countWanted(values));
    const { address, view: panel } = kernel.allocate(Float64Array, (order + 1) * PANEL_WIDTH);
    const vectors: Float64Array[] = [];
    while (wanted.length > 0) {
      const columns = wanted.splice(0, PANEL_WIDTH);
      panel.fill(0);
      columns.forEach(({ row }, column) => (panel[row * PANEL_WIDTH + column] = 1));
      kernel.exports.findEigenvectors(address, PANEL_WIDTH);
      for (const column of columns.keys()) {
        vectors.push(new Float64Array(order).map((_, row) => panel[row * PANEL_WIDTH + column]));
      }
    }
    return { values, vectors };
  });
}
