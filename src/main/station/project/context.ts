import pLimit, { type LimitFunction } from 'p-limit';
import type { Project } from '#store/project.ts';
import type { Emit } from '#shared/contract/index.ts';
import type { JobKind, ProjectEvents } from '#shared/contract/project.ts';
import { ComputePool } from '../compute/pool.ts';
import { type JobControl, Jobs } from './jobs.ts';
import { OpenProject } from './open-project.ts';

/** What a job on the open project works with. */
export interface Execution {
  project: Project;
  pool: ComputePool;
  control: JobControl;
}

type Work<Result> = (execution: Execution) => Promise<Result>;

/** What the handlers of every area share. */
export class ProjectContext {
  readonly open = new OpenProject();
  readonly pool = new ComputePool();
  /** One search of a comparison can hold its thread for minutes, which other work must not wait for. */
  readonly #comparisonPool = new ComputePool();
  readonly jobs = new Jobs((jobs) => this.emit('jobs', jobs));

  readonly #turns = new Map<JobKind, LimitFunction>();

  constructor(readonly emit: Emit<ProjectEvents>) {}

  get project(): Project {
    return this.open.project;
  }

  run<Result>(kind: JobKind, work: Work<Result>): Promise<Result> {
    const pool = kind === 'compare' ? this.#comparisonPool : this.pool;
    return this.jobs.run(kind, (control) => work({ project: this.project, pool, control }));
  }

  /** For a job that a screen starts unasked. It waits for one of its kind, where `run` would refuse. */
  runInTurn<Result>(kind: JobKind, work: Work<Result>): Promise<Result> {
    const inTurn = this.#turns.get(kind) ?? pLimit(1);
    this.#turns.set(kind, inTurn);
    return inTurn(() => this.run(kind, work));
  }

  /** Runs a job, then tells the interfaces that `topic` may have changed, also if it failed half way. */
  change<Result>(topic: ProjectEvents['changed'], kind: JobKind, work: Work<Result>): Promise<Result> {
    return this.run(kind, work).finally(() => this.emit('changed', topic));
  }

  async close(): Promise<void> {
    for (const { kind } of this.jobs.list()) this.jobs.cancel(kind);
    await Promise.all([this.pool.close(), this.#comparisonPool.close()]);
    this.open.close(false);
  }
}
