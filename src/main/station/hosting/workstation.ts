import { existsSync, readFileSync } from 'node:fs';
import { writeWhole } from '#formats/files.ts';
import type { DesktopBridge, HostFunctions } from '#shared/contract/index.ts';
import { PROJECT_EXTENSION } from '#shared/contract/project.ts';
import { link } from '#shared/link.ts';
import { packedChannel } from '#shared/packed-channel.ts';
import { attempt } from '#shared/problem.ts';
import { homeFile, homeRigFile, rigFileOf } from './home.ts';
import { Supervisor } from './supervisor.ts';

export interface WorkstationOptions {
  project?: string;
  /** `simulated` or a rig settings file. */
  rig?: string;
}

/** The station behind the screens, for the desktop shell and `serve` alike. */
export class Workstation {
  readonly supervisor = new Supervisor({ restarts: true });
  readonly #lastProjectFile = homeFile('last-project.txt');
  #rigFile?: string;

  /** What the user named must open. What was merely remembered gives a notice on the screen if it does not. */
  async open({ project, rig }: WorkstationOptions): Promise<void> {
    const { supervisor } = this;
    const ownRigFile = homeRigFile();
    this.#rigFile = rig ? rigFileOf(rig).file : ownRigFile;
    const ownRig = { file: ownRigFile, settings: existsSync(ownRigFile) ? undefined : {} };
    if (rig) await supervisor.call('rig.connect', rigFileOf(rig));
    else void supervisor.orNotice(() => supervisor.call('rig.connect', ownRig));
    if (project) return void (await supervisor.call('project.open', { path: project, create: true }));

    await supervisor.orNotice(() => supervisor.call('project.open', this.#lastProject()));
    supervisor.observe((name, opened) => {
      if (name === 'project' && opened) void attempt(() => writeWhole(this.#lastProjectFile, opened.path));
    });
  }

  /** Joins a page to the station. The returned function is to be called when the page goes away. */
  connectPage(bytes: DesktopBridge, choosePath?: HostFunctions['choosePath']): () => Promise<void> {
    const client = this.supervisor.attach((...event) => void page.emit.asEvent(...event));
    const call = client.call as HostFunctions['call'];
    const functions: HostFunctions = {
      // The Rig screen saves to this workstation's file, also when the settings in it could not be read.
      call: (name, input) => call(name, name === 'rig.connect' ? { ...(input as object), file: this.#rigFile } : input),
      takeNotices: () => this.supervisor.takeNotices(),
      choosePath,
    };
    const page = link<{ emit: (...event: unknown[]) => void }>(functions, packedChannel(bytes));
    return () => client.detach();
  }

  #lastProject(): { path: string; create: boolean } {
    if (existsSync(this.#lastProjectFile)) return { path: readFileSync(this.#lastProjectFile, 'utf8'), create: false };
    return { path: homeFile(`workstation.${PROJECT_EXTENSION}`), create: true };
  }
}
