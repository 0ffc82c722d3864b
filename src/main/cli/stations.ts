import type { Call, Emit } from '#shared/contract/index.ts';
import { attempt, fail } from '#shared/problem.ts';
import { interrupted } from './interruption.ts';
import { progressDisplay } from './output.ts';

interface ProjectChoice {
  path: string;
  create?: boolean;
}

/** A project that this command made is removed again if the command fails before storing anything. */
async function inProject<Result>(
  call: Call,
  project: ProjectChoice | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  if (project) await call('project.open', project);
  try {
    return await work();
  } catch (error) {
    await attempt(() => call('project.close', { discardIfUnused: true }));
    throw error;
  }
}

/** For commands that touch no device: the project's services, in this process. */
export async function withProject<Result>(
  project: ProjectChoice | undefined,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  const { ProjectService } = await import('#station/project/service.ts');
  const service = new ProjectService(progressDisplay());
  const call = service.dispatch as Call;
  try {
    return await inProject(call, project, () => work(call));
  } finally {
    await service.close();
  }
}

export interface StationHandle {
  call: Call;
  listen: (listener: Emit) => void;
  /** For work that ends by being interrupted, which is then no failure. */
  onInterrupt: (end: () => void) => void;
}

/** For commands that use a rig: a supervised station, whose belt is stopped however the command ends. */
export async function withStation<Result>(
  project: ProjectChoice | undefined,
  work: (station: StationHandle) => Promise<Result>,
): Promise<Result> {
  const { Supervisor } = await import('#station/hosting/supervisor.ts');
  const supervisor = new Supervisor({ restarts: false });
  const { call } = supervisor.attach(progressDisplay());
  let end = (): void => fail('cancelled');
  const station: StationHandle = {
    call,
    listen: (listener) => supervisor.observe(listener),
    onInterrupt: (handler) => (end = handler),
  };
  try {
    const working = inProject(call, project, () => work(station));
    const ended = interrupted().then(() => end());
    return await Promise.race([working, ended.then(() => working)]);
  } finally {
    await supervisor.close();
  }
}
