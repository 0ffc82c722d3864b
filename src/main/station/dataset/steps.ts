import { setImmediate as nextTurn } from 'node:timers/promises';
import type { JobControl } from '../project/jobs.ts';

/** Between two steps of work on the project's own thread: lets captures, thumbnails and Cancel have their turn. */
export async function pause({ signal, report }: JobControl, doneShare: number): Promise<void> {
  report(doneShare);
  await nextTurn();
  signal.throwIfAborted();
}

export function* chunksOf<Item>(items: readonly Item[], size: number): Generator<[chunk: Item[], start: number]> {
  for (let start = 0; start < items.length; start += size) yield [items.slice(start, start + size), start];
}
