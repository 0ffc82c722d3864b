import { Worker } from 'node:worker_threads';
import type { Emit } from '#shared/contract/index.ts';
import { rigCalls } from '#shared/contract/rig.ts';
import { link } from '#shared/link.ts';
import { attempt } from '#shared/problem.ts';
import { entryPath, threadChannel } from './entries.ts';
import { favourThisThread } from './priority.ts';
import type { ProjectWorker } from './project/worker.ts';
import { RigService } from './rig/service.ts';

const PROJECT_SWITCHING_CALLS = ['project.open', 'project.close'];

const emit: Emit = (...event) => {
  if (event[0] === 'project') rig.hasProject = event[1] !== null;
  void supervisor.emit.asEvent(...event);
};
const project = link<ProjectWorker>({ emit }, threadChannel(new Worker(entryPath('main/project-worker.js'))));
const rig = new RigService(project, emit);
// Only now, or the project worker would inherit it.
favourThisThread();

const functions = {
  async call(name: string, input: unknown): Promise<unknown> {
    if (Object.hasOwn(rigCalls, name)) return rig.dispatch(name, input);
    if (!PROJECT_SWITCHING_CALLS.includes(name)) return project.dispatch(name, input);
    rig.refuseWhileBusy();
    const answer = await project.dispatch(name, input);
    await rig.shareProfile();
    return answer;
  },
  ping: (): void => undefined,
  /** Rejects if the belt did not confirm its stop. */
  close: (): Promise<void> => rig.close().finally(() => project.close()),
};
export type StationProcess = typeof functions;

const supervisor = link<{ emit: (...event: unknown[]) => void }>(functions, {
  // With a callback, a message that a dead host cannot take is dropped instead of ending us before the belt stops.
  post: (message) => process.send?.(message, () => undefined),
  on: (listener) => process.on('message', listener),
});

// The host has closed us, or has died.
process.on('disconnect', () => void attempt(functions.close).then(() => process.exit()));
// A terminal signals the whole process group. The host decides what follows.
for (const signal of ['SIGINT', 'SIGHUP'] as const) process.on(signal, () => undefined);
process.on('SIGTERM', () => void attempt(() => rig.close()).then(() => process.exit(1)));
