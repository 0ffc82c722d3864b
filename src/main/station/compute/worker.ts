import { attempt, type Outcome } from '#shared/problem.ts';
import { datasetTasks } from '../dataset/tasks.ts';
import { experimentTasks } from '../experiments/tasks.ts';
import { modelTasks } from '../models/tasks.ts';

const tasks = { ...datasetTasks, ...experimentTasks, ...modelTasks };
export type Tasks = typeof tasks;

export default function runTask({ name, args }: { name: keyof Tasks; args: unknown[] }): Promise<Outcome<unknown>> {
  return attempt(() => (tasks[name] as (...args: unknown[]) => unknown)(...args));
}
