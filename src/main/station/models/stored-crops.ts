import type { Execution } from '../project/context.ts';

/** Runs a task over the project's crops on all threads, and gives a value for each crop. */
export function mapCrops<Value>(
  { project, pool }: Execution,
  crops: readonly { id: number }[],
  task: (pngs: Uint8Array[]) => Promise<Value[]>,
  onProgress?: (doneShare: number) => void,
): Promise<Value[]> {
  return pool.mapAll(crops, (chunk) => task(chunk.map(({ id }) => project.crops.picture('crop', id))), onProgress);
}
