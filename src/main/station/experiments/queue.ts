import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { ComparisonSettings } from '#shared/experiment.ts';
import { fail, toProblem } from '#shared/problem.ts';
import type { Comparison, ComparisonListing } from '#shared/results.ts';
import type { ProjectContext } from '../project/context.ts';
import { completeComparison, headingFor } from './compare.ts';

/** Comparisons take turns. One that is cancelled, or cut off by a quit or crash, keeps its runs and can go on. */
export class ComparisonQueue {
  readonly #inTurn = pLimit(1);
  /** The running comparison first. */
  readonly #queued = new Map<number, Promise<Comparison>>();

  constructor(private readonly context: ProjectContext) {}

  list(): ComparisonListing[] {
    const [running] = this.#queued.keys();
    return this.context.project.comparisons.list().map(({ heading, isFinished, doneRuns }) => {
      const { id, settings } = heading;
      const state = isFinished ? 'finished' : id === running ? 'running' : this.#queued.has(id) ? 'waiting' : 'stopped';
      return { ...heading, state, doneShare: doneRuns / settings.runs / (1 + settings.otherRecipes.length) };
    });
  }

  add(asked: ComparisonSettings): Promise<Comparison> {
    const { project } = this.context;
    const id = project.transaction(() => {
      const heading = headingFor(project, asked);
      const asStored: unknown = JSON.parse(JSON.stringify(heading.settings));
      const same = this.list().find(
        ({ state, version, settings }) =>
          state !== 'finished' && version === heading.version && isDeepStrictEqual(settings, asStored),
      );
      return same?.id ?? project.comparisons.add(heading);
    });
    return this.#enqueue(id);
  }

  resume(): Promise<Comparison[]> {
    const stopped = this.list().filter(({ state }) => state === 'stopped');
    return Promise.all(stopped.reverse().map(({ id }) => this.#enqueue(id)));
  }

  /** If it is running, the next one takes its turn. */
  async delete(id: number): Promise<void> {
    const [running] = this.#queued.keys();
    const turn = this.#queued.get(id);
    this.#queued.delete(id);
    if (id === running) {
      this.context.jobs.cancel('compare');
      await turn?.catch(() => undefined);
    }
    this.context.project.comparisons.delete(id);
    this.context.emit('changed', 'comparisons');
  }

  #enqueue(id: number): Promise<Comparison> {
    const turn = this.#queued.get(id) ?? this.#inTurn(() => this.#run(id));
    this.#queued.set(id, turn);
    this.context.emit('changed', 'comparisons');
    return turn;
  }

  async #run(id: number): Promise<Comparison> {
    if (!this.#queued.has(id)) fail('cancelled');
    try {
      return await this.context.change('comparisons', 'compare', (execution) => completeComparison(execution, id));
    } catch (error) {
      const { code } = toProblem(error);
      // Whoever cancels, or quits, wants the computer back: those waiting stop too.
      if (code === 'cancelled' && this.#queued.has(id)) this.#queued.clear();
      // Resuming would only fail in the same way.
      if (code === 'identicalFeatures' || code === 'lumpsTooUneven') this.context.project.comparisons.delete(id);
      throw error;
    } finally {
      this.#queued.delete(id);
    }
  }
}
