import type { Problem } from '../problem.ts';
import type { Caller } from './call.ts';
import type { projectCalls, ProjectEvents } from './project.ts';
import type { rigCalls, RigEvents } from './rig.ts';

/** Everything that an interface can ask of a station. */
export type Call = Caller<typeof projectCalls & typeof rigCalls>;

export interface Events extends ProjectEvents, RigEvents {
  /** Something that went wrong outside any call. */
  notice: Problem;
}

export type EventOf<Table> = { [Name in keyof Table]: [event: Name, payload: Table[Name]] }[keyof Table];
export type Emit<Table = Events> = (...event: EventOf<Table>) => void;

export interface PathRequest {
  kind: 'folder' | 'open' | 'save';
  title: string;
  extension?: string;
  /** Where to start, ending in a separator; or empty. */
  folder: string;
  name: string;
}

/** What a host offers a page. */
export interface HostFunctions {
  call(name: string, input: unknown): Promise<unknown>;
  /** What went wrong before the page was there to be told. */
  takeNotices(): Problem[];
  /** The latest first. */
  recentProjects(): string[];
  /** The system's own dialog, in the desktop shell only. */
  choosePath?(request: PathRequest): Promise<string | null>;
}

/** What the preload puts on `window`. Only bytes cross it, so nothing can fail to clone. */
export interface DesktopBridge {
  send(message: Uint8Array): void;
  onMessage(listener: (message: Uint8Array) => void): void;
}

export const BRIDGE_NAME = 'ganguelab';
