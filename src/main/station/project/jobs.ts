import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Job, JobKind } from '#shared/contract/project.ts';
import { fail } from '#shared/problem.ts';
import type { Curves } from '#shared/results.ts';

const REPORT_EVERY_MS = 100;
const ESTIMATE_AFTER_MS = 1000;

export interface JobControl {
  signal: AbortSignal;
  /** `curves` is called only when a report is due. */
  report: (doneShare: number, curves?: () => Curves) => void;
}

/** For a step that takes its job from one share done to another. */
export function partOfJob({ signal, report }: JobControl, from: number, to: number): JobControl {
  return { signal, report: (doneShare, curves) => report(from + doneShare * (to - from), curves) };
}

/** Long work, one piece of each kind at a time, with progress, time left and cancelling. */
export class Jobs {
  readonly #running = new Map<JobKind, { job: Job; abort: AbortController }>();

  constructor(private readonly onChange: (jobs: Job[]) => void) {}

  list(): Job[] {
    return [...this.#running.values()].map(({ job }) => job);
  }

  cancel(kind: JobKind): void {
    this.#running.get(kind)?.abort.abort();
  }

  async run<Result>(kind: JobKind, work: (control: JobControl) => Promise<Result>): Promise<Result> {
    if (this.#running.has(kind)) fail('jobRunning');
    const job: Job = { kind, doneShare: 0 };
    const abort = new AbortController();
    setMaxListeners(0, abort.signal);
    const startMs = performance.now();
    let reportedMs = startMs;
    const report: JobControl['report'] = (doneShare, curves) => {
      const nowMs = performance.now();
      if (abort.signal.aborted || nowMs - reportedMs < REPORT_EVERY_MS) return;
      reportedMs = nowMs;
      job.doneShare = doneShare;
      job.curves = curves?.();
      if (nowMs - startMs > ESTIMATE_AFTER_MS && doneShare > 0) {
        job.secondsLeft = ((nowMs - startMs) / 1000) * (1 / doneShare - 1);
      }
      this.onChange(this.list());
    };

    this.#running.set(kind, { job, abort });
    this.onChange(this.list());
    try {
      return await work({ signal: abort.signal, report });
    } catch (error) {
      if (abort.signal.aborted) fail('cancelled');
      throw error;
    } finally {
      // After a failure, this ends the tasks still under way.
      abort.abort();
      this.#running.delete(kind);
      this.onChange(this.list());
    }
  }
}

/** Between two steps of work on the project's own thread: lets captures, thumbnails and Cancel have their turn. */
export async function pause({ signal, report }: JobControl, doneShare: number): Promise<void> {
  report(doneShare);
  await nextTurn();
  signal.throwIfAborted();
}
