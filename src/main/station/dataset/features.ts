import { featureCount } from '#core/features/extract.ts';
import type { Recipe } from '#shared/recipe.ts';
import type { Execution } from '../project/context.ts';

const CROPS_A_TASK = 50;

/** A row for each crop, in shared memory, so that no task copies them. */
export async function featuresOfCrops(
  { project, pool, control }: Execution,
  crops: readonly { id: number }[],
  recipe: Recipe,
  onProgress: (doneShare: number) => void,
): Promise<Float64Array[]> {
  const length = featureCount(recipe);
  const table = new Float64Array(new SharedArrayBuffer(crops.length * length * Float64Array.BYTES_PER_ELEMENT));
  const rows = crops.map((_, index) => table.subarray(index * length, (index + 1) * length));
  const chunks = pool.inChunks(crops, CROPS_A_TASK, (chunk, start) => {
    const pngs = chunk.map(({ id }) => project.crops.picture('crop', id));
    return pool.run(control.signal, 'fillFeatures', pngs, recipe, rows.slice(start, start + chunk.length));
  });
  for await (const { doneShare } of chunks) onProgress(doneShare);
  return rows;
}
