import { homedir } from 'node:os';
import { dirname } from 'node:path';
import type { Handlers } from '#shared/contract/call.ts';
import type { Emit } from '#shared/contract/index.ts';
import { projectCalls, type ProjectEvents, type projectFileCalls } from '#shared/contract/project.ts';
import { fail } from '#shared/problem.ts';
import { profileHandlers } from '../calibration/profile-handlers.ts';
import { datasetHandlers } from '../dataset/handlers.ts';
import { type Dispatch, dispatcher } from '../dispatch.ts';
import { experimentHandlers } from '../experiments/handlers.ts';
import { Journal } from '../line/journal.ts';
import { modelHandlers } from '../models/handlers.ts';
import { listFolder } from './browse.ts';
import { ProjectContext } from './context.ts';

function projectFileHandlers({ open, jobs, emit }: ProjectContext): Handlers<typeof projectFileCalls> {
  const switching = <Result>(change: () => Result): Result => {
    if (jobs.list().length > 0) fail('workUnderWay');
    const result = change();
    emit('project', open.info);
    return result;
  };
  return {
    'project.open': ({ path, create }) => switching(() => open.open(path, create)),
    'project.current': () => open.info,
    'project.close': ({ discardIfUnused }) => switching(() => open.close(discardIfUnused)),
    'jobs.list': () => jobs.list(),
    'jobs.cancel': ({ kind }) => jobs.cancel(kind),
    'files.list': ({ folder }) => listFolder(folder ?? (open.info ? dirname(open.info.path) : homedir())),
  };
}

/** Everything that touches no device. A station runs it in a worker; commands without a rig run it directly. */
export class ProjectService {
  readonly context: ProjectContext;
  readonly journal: Journal;
  readonly dispatch: Dispatch;

  constructor(emit: Emit<ProjectEvents>) {
    const context = (this.context = new ProjectContext(emit));
    this.journal = new Journal(context);
    this.dispatch = dispatcher(projectCalls, {
      ...projectFileHandlers(context),
      ...datasetHandlers(context),
      ...experimentHandlers(context),
      ...modelHandlers(context),
      ...this.journal.handlers,
      ...profileHandlers(context),
    });
  }

  close(): Promise<void> {
    return this.context.close();
  }
}
