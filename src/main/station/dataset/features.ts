import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { featureCount } from '#core/features/extract.ts';
import { attempt } from '#shared/problem.ts';
import type { Recipe } from '#shared/recipe.ts';
import { PICTURES_A_TASK } from '../compute/pool.ts';
import { entryPath } from '../entries.ts';
import type { Execution } from '../project/context.ts';

const ROWS_A_COMMIT = 5000;
/** Longer rows would swell the project, and take about as long to read as to compute. */
const MOST_CACHED_FEATURES = 1024;

/** The built worker names each file that it imports by a hash of its content, so its text stands for all its code. */
function cacheKeyOf(recipe: Recipe): string {
  return hash('sha256', readFileSync(entryPath('main/compute-worker.js'), 'utf8') + JSON.stringify(recipe));
}

/** A row for each crop, in shared memory, so that no task copies them. Rows computed before come from the project. */
export async function featuresOfCrops(
  { project, pool, control }: Execution,
  crops: readonly { id: number }[],
  recipe: Recipe,
  onProgress: (doneShare: number) => void,
): Promise<Float64Array[]> {
  const length = featureCount(recipe);
  const table = new Float64Array(new SharedArrayBuffer(crops.length * length * Float64Array.BYTES_PER_ELEMENT));
  const rows = crops.map((_, index) => table.subarray(index * length, (index + 1) * length));
  const key = cacheKeyOf(recipe);
  const missing = project.featureCache.fill(key, crops, rows);
  const chunks = pool.inChunks(missing, PICTURES_A_TASK, (places) => {
    const pngs = places.map((place) => project.crops.picture('crop', crops[place].id));
    const chunkRows = places.map((place) => rows[place]);
    return pool.run(control.signal, 'fillFeatures', pngs, recipe, chunkRows);
  });
  const unsaved: [number, Float64Array][] = [];
  for await (const { chunk, doneShare } of chunks) {
    onProgress(doneShare);
    if (length > MOST_CACHED_FEATURES) continue;
    for (const place of chunk) unsaved.push([crops[place].id, rows[place]]);
    if (unsaved.length < ROWS_A_COMMIT && doneShare < 1) continue;
    // The rows are right whether or not a full or read-only disk takes them.
    await attempt(() => project.featureCache.keep(key, unsaved.splice(0)));
  }
  return rows;
}
