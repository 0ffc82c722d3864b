import type { Execution } from '../project/context.ts';

const CROPS_A_TASK = 50;

/** Runs a task over the project's crops on all threads, and gives a value for each crop. */
export async function mapCrops<Value>(
  { project, pool }: Execution,
  crops: readonly { id: number }[],
  task: (pngs: Uint8Array[]) => Promise<Value[]>,
  onProgress?: (doneShare: number) => void,
): Promise<Value[]> {
  const values: Value[] = [];
  const chunks = pool.inChunks(crops, CROPS_A_TASK, (chunk) =>
    task(chunk.map(({ id }) => project.crops.picture('crop', id))),
  );
  for await (const { result, doneShare } of chunks) {
    values.push(...result);
    onProgress?.(doneShare);
  }
  return values;
}

/** A crop with no lump is its own lump. */
export function countLumps(crops: readonly { lump: number | null }[]): number {
  return new Set(crops.map((crop) => crop.lump ?? crop)).size;
}
