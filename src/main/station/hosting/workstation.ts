import { existsSync } from 'node:fs';
import { version } from '#package.json';
import type { DesktopBridge, HostFunctions } from '#shared/contract/index.ts';
import { PROJECT_EXTENSION } from '#shared/contract/project.ts';
import { link } from '#shared/link.ts';
import { packedChannel } from '#shared/packed-channel.ts';
import { messageOf } from '#shared/problem.ts';
import { homeFile, homeRigFile, rigFileOf } from './home.ts';
import { eventLogger, log } from './log.ts';
import { remembered, rememberProject } from './remembered.ts';
import { Supervisor } from './supervisor.ts';

export interface WorkstationOptions {
  project?: string;
  /** `simulated` or a rig settings file. */
  rig?: string;
}

function logAndRethrow(action: string): (error: unknown) => never {
  return (error) => {
    log(`${action}: ${messageOf(error)}`);
    throw error;
  };
}

/** The station behind the screens, for the desktop shell and `serve` alike. */
export class Workstation {
  readonly supervisor = new Supervisor({ restarts: true, onOutput: log });
  #rigFile?: string;
  #closing?: Promise<void>;

  /** What the user named must open. What was merely remembered gives a notice on the screen if it does not. */
  async open({ project, rig }: WorkstationOptions): Promise<void> {
    const { supervisor } = this;
    log(`GangueLab ${version} on ${process.platform}, Node ${process.versions.node}`);
    supervisor.observe(eventLogger());
    supervisor.observe((name, opened) => void (name === 'project' && opened && rememberProject(opened.path)));

    const ownRigFile = homeRigFile();
    this.#rigFile = rig ? rigFileOf(rig).file : ownRigFile;
    const ownRig = { file: ownRigFile, settings: existsSync(ownRigFile) ? undefined : {} };
    if (rig) await supervisor.call('rig.connect', rigFileOf(rig));
    else void supervisor.orNotice(() => supervisor.call('rig.connect', ownRig));

    const [last] = remembered().recentProjects;
    const usual = { path: last ?? homeFile(`workstation.${PROJECT_EXTENSION}`), create: !last };
    if (project) await supervisor.call('project.open', { path: project, create: true });
    else await supervisor.orNotice(() => supervisor.call('project.open', usual));
  }

  /** Rejects if the belt may still be running. */
  close(): Promise<void> {
    return (this.#closing ??= this.supervisor.close().then(() => log('belt at rest; closed'), logAndRethrow('close')));
  }

  /** Joins a page to the station. The returned function is to be called when the page goes away. */
  connectPage(bytes: DesktopBridge, choosePath?: HostFunctions['choosePath']): () => Promise<void> {
    const client = this.supervisor.attach((...event) => void page.emit.asEvent(...event));
    const call = client.call as HostFunctions['call'];
    const functions: HostFunctions = {
      // The Rig screen saves to this workstation's file, also when the settings in it could not be read.
      call: (name, input) =>
        call(name, name === 'rig.connect' ? { ...(input as object), file: this.#rigFile } : input).catch(
          logAndRethrow(name),
        ),
      takeNotices: () => this.supervisor.takeNotices(),
      recentProjects: () => remembered().recentProjects,
      choosePath,
    };
    const page = link<{ emit: (...event: unknown[]) => void }>(functions, packedChannel(bytes));
    return () => client.detach();
  }
}
