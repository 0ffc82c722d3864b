import { type ChildProcess, fork } from 'node:child_process';
import type { Emit } from '#shared/contract/index.ts';
import { link, type Link } from '#shared/link.ts';
import { entryPath } from '../entries.ts';
import type { StationProcess } from '../process.ts';

const PING_EVERY_MS = 1000;
/** Counted in pings rather than time, so that a computer waking from sleep kills nothing. */
const MAX_UNANSWERED_PINGS = 8;

const V8_FLAGS = [
  // As for its workers: V8 would otherwise keep enlarging the young generation while previews pass through.
  '--max-semi-space-size=4',
  // A collection shared with helper threads waits for them, and on busy cores holds up a frame by 10 ms.
  '--single-threaded-gc',
];

/** One station process. One that stops answering is killed, since it could not stop the belt either. */
export class StationChild {
  readonly station: Link<StationProcess>;
  /** Resolves with the signal or exit code, once the process has let go of its ports. */
  readonly ended: Promise<string>;
  readonly #process: ChildProcess;

  constructor(emit: Emit, onOutput?: (text: string) => void) {
    const child = fork(entryPath('main/station.js'), {
      serialization: 'advanced',
      execArgv: V8_FLAGS,
      // Windows ends a parent's other children with it, before they could stop the belt.
      detached: process.platform === 'win32',
      stdio: ['ignore', 'ignore', onOutput ? 'pipe' : 'inherit', 'ipc'],
    });
    this.#process = child;
    if (onOutput) child.stderr?.setEncoding('utf8').on('data', onOutput);
    this.station = link<StationProcess>(
      { emit },
      {
        post: (message) => child.send(message as object, () => undefined),
        on: (listener) => child.on('message', listener),
      },
    );

    let unanswered = 0;
    const pinging = setInterval(() => {
      if (++unanswered > MAX_UNANSWERED_PINGS) this.kill();
      else
        this.station.ping().then(
          () => (unanswered = 0),
          () => undefined,
        );
    }, PING_EVERY_MS);
    this.ended = new Promise<string>((resolve) => {
      child.once('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
      child.once('error', (error) => resolve(error.message));
    }).finally(() => clearInterval(pinging));
  }

  kill(): void {
    this.#process.kill('SIGKILL');
  }
}
