import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { Piscina, queueOptionsSymbol } from 'piscina';
import { z } from 'zod';
import { type Outcome, unwrap } from '#shared/problem.ts';
import { validated } from '#shared/validation.ts';
import { entryPath, WORKER_LIMITS } from '../entries.ts';
import type { SearchProgress } from '../experiments/tasks.ts';
import { YIELDING_NICE_INCREMENT } from '../priority.ts';
import { chunksOf } from './chunks.ts';
import { ByPriority } from './queue.ts';
import type { Tasks } from './worker.ts';

const IDLE_MS = 30_000;
export const PICTURES_A_TASK = 50;
const threadsSchema = z.object({ GANGUELAB_THREADS: z.coerce.number().int().min(1).max(256).optional() });

/** For a task too short to be worth cancelling. */
export const UNCANCELLED = new AbortController().signal;
setMaxListeners(0, UNCANCELLED);

type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

interface ChunkDone<Item, Result> {
  chunk: Item[];
  result: Result;
  doneShare: number;
}

/** Worker threads for all heavy computing. Cancelling a task ends its thread, so it stops at once. */
export class ComputePool {
  readonly threads = validated(threadsSchema, process.env).GANGUELAB_THREADS ?? availableParallelism();
  readonly #piscina = new Piscina({
    filename: entryPath('main/compute-worker.js'),
    minThreads: 0,
    maxThreads: this.threads,
    idleTimeout: IDLE_MS,
    resourceLimits: WORKER_LIMITS,
    // A command that runs the pool from its main thread has no rig or screen to give way to.
    niceIncrement: isMainThread ? 0 : YIELDING_NICE_INCREMENT,
    // Waiting on atomics keeps a worker's event loop from turning, and only that loop frees decoded pictures.
    atomics: 'disabled',
    taskQueue: new ByPriority(),
  });

  /** Goes before every task that was given a priority. */
  run<Name extends keyof Tasks>(
    signal: AbortSignal,
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<ResultOf<Name>> {
    return this.runByPriority(Infinity, signal, name, ...args);
  }

  async runByPriority<Name extends keyof Tasks>(
    priority: number,
    signal: AbortSignal,
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<ResultOf<Name>> {
    const task = { name, args, [queueOptionsSymbol]: { priority } };
    return unwrap((await this.#piscina.run(task, { signal })) as Outcome<ResultOf<Name>>);
  }

  /** Returns the function that ends the listening. */
  onSearchProgress(listener: (progress: SearchProgress) => void): () => void {
    this.#piscina.on('message', listener);
    return () => this.#piscina.off('message', listener);
  }

  /**
   * Works on `chunks` on all threads, and yields the results in order.
   * It runs only a few chunks ahead, so memory does not grow with the input.
   */
  async *inOrder<Item, Result>(
    chunks: Item[][],
    work: (chunk: Item[]) => Promise<Result>,
  ): AsyncGenerator<ChunkDone<Item, Result>> {
    const ahead: Promise<ChunkDone<Item, Result>>[] = [];
    for (const [at, chunk] of chunks.entries()) {
      const pending = work(chunk).then((result) => ({ chunk, result, doneShare: (at + 1) / chunks.length }));
      // A failure surfaces when its turn comes, or not at all if an earlier one has ended the work.
      pending.catch(() => undefined);
      if (ahead.push(pending) > 2 * this.threads) yield await ahead.splice(0, 1)[0];
    }
    while (ahead.length > 0) yield await ahead.splice(0, 1)[0];
  }

  inChunks<Item, Result>(
    items: readonly Item[],
    chunkSize: number,
    work: (chunk: Item[]) => Promise<Result>,
  ): AsyncGenerator<ChunkDone<Item, Result>> {
    return this.inOrder(
      Array.from(chunksOf(items, chunkSize), ([chunk]) => chunk),
      work,
    );
  }

  /** A value for each picture, from tasks that each take a few of them. */
  async mapAll<Item, Value>(
    items: readonly Item[],
    work: (chunk: Item[]) => Promise<Value[]>,
    onProgress?: (doneShare: number) => void,
  ): Promise<Value[]> {
    const values: Value[] = [];
    for await (const { result, doneShare } of this.inChunks(items, PICTURES_A_TASK, work)) {
      values.push(...result);
      onProgress?.(doneShare);
    }
    return values;
  }

  close(): Promise<void> {
    return this.#piscina.destroy();
  }
}
