import { type PiscinaTask, queueOptionsSymbol, type TaskQueue } from 'piscina';

const priorityOf = (task: PiscinaTask): number =>
  (Reflect.get(task, queueOptionsSymbol) as { priority: number }).priority;

/** Piscina's waiting tasks: the highest priority first, and equals in the order they came. */
export class ByPriority implements TaskQueue {
  #tasks: PiscinaTask[] = [];

  get size(): number {
    return this.#tasks.length;
  }

  push(task: PiscinaTask): void {
    this.#tasks.splice(this.#tasks.findLastIndex((other) => priorityOf(other) >= priorityOf(task)) + 1, 0, task);
  }

  shift(): PiscinaTask | null {
    return this.#tasks.shift() ?? null;
  }

  remove(task: PiscinaTask): void {
    this.#tasks = this.#tasks.filter((other) => other !== task);
  }
}
