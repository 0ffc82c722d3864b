import { setTimeout as delay } from 'node:timers/promises';
import type { Call, Emit } from '#shared/contract/index.ts';
import { BELT_STARTING_CALLS } from '#shared/contract/rig.ts';
import { attempt, type Problem, problem, ProblemError, toProblem } from '#shared/problem.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { StationChild } from './child.ts';

const CLOSE_DEADLINE_MS = 15_000;
/** A station that dies this soon after its restart is next started without its rig, and in the end not at all. */
const CRASH_LOOP_MS = 10_000;
const MAX_QUICK_DEATHS = 2;

/** One interface's hold on the station: a window, a browser tab or a command. */
export interface Client {
  call: Call;
  /** Stops the belt and finishes the tray or the line, if this interface has ever started the belt, and cancels its calibration. */
  detach(): Promise<void>;
}

export interface SupervisorOptions {
  /** Not for a command that runs once. */
  restarts: boolean;
  /** Takes what the station and its libraries write to stderr, which otherwise goes to ours. */
  onOutput?: (text: string) => void;
}

/** Runs the station as a child process, stops the belt if it dies, and starts it again with the belt at rest. */
export class Supervisor {
  readonly #listeners = new Set<Emit>();
  readonly #observers: Emit[] = [];
  #child: StationChild;
  /** Closing waits for the stop that follows a death. */
  #recovered: Promise<unknown> = Promise.resolve();
  readonly #unseenNotices: Problem[] = [];
  #rig: RigState | null = null;
  #projectPath?: string;
  #quickDeaths = 0;
  #restartedAtMs = -Infinity;
  #closing?: Promise<void>;

  constructor(private readonly options: SupervisorOptions) {
    this.#child = this.#spawn();
  }

  readonly call = ((name: string, input?: unknown) => this.#child.station.call(name, input)) as Call;

  /** For a host that follows events but shows no notices. */
  observe(onEvent: Emit): void {
    this.#observers.push(onEvent);
  }

  attach(onEvent: Emit): Client {
    this.#listeners.add(onEvent);
    let hasStartedBelt = false;
    let hasCalibrated = false;
    return {
      call: ((name: string, input?: unknown) => {
        hasStartedBelt ||= BELT_STARTING_CALLS.includes(name);
        hasCalibrated ||= name === 'calibration.begin';
        return this.#child.station.call(name, input);
      }) as Call,
      detach: async () => {
        this.#listeners.delete(onEvent);
        if (this.#closing) return;
        const releases = [
          ...(hasStartedBelt ? (['rig.stop', 'capture.finishTray', 'line.finish'] as const) : []),
          ...(hasCalibrated ? (['calibration.cancel'] as const) : []),
        ];
        await this.orNotice(() => Promise.all(releases.map((name) => this.call(name))));
      },
    };
  }

  /** Runs work that no interface asked for, and tells them if it fails. */
  async orNotice(work: () => Promise<unknown>): Promise<void> {
    const outcome = await attempt(work);
    if ('problem' in outcome) this.#emit('notice', outcome.problem);
  }

  takeNotices(): Problem[] {
    return this.#unseenNotices.splice(0);
  }

  /** Rejects if the belt may still be running. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    await this.#recovered;
    const child = this.#child;
    const rig = this.#rig;
    const closed = attempt(() => child.station.close());
    const outcome = await Promise.race([closed, delay(CLOSE_DEADLINE_MS, undefined, { ref: false })]);
    child.kill();
    await child.ended;
    const failure = outcome && 'value' in outcome ? undefined : await stopBeltOf(rig);
    if (failure) throw new ProblemError(problem('beltMayBeRunning', { reason: failure }));
  }

  #spawn(): StationChild {
    const child = new StationChild(this.#emit, this.options.onOutput);
    void child.ended.then((cause) => {
      if (this.#closing) child.station.$close(new ProblemError(problem('stationGone')));
      else this.#recovered = this.#recover(child, cause);
    });
    return child;
  }

  async #recover(dead: StationChild, cause: string): Promise<void> {
    const [rig, path] = [this.#rig, this.#projectPath];
    const reason = await stopBeltOf(rig);
    const death = reason ? problem('beltMayBeRunning', { reason }) : problem('stationDied', { cause });
    this.#emit('notice', death);
    dead.station.$close(new ProblemError(death));
    if (!this.options.restarts || this.#closing) return;

    this.#quickDeaths = performance.now() - this.#restartedAtMs < CRASH_LOOP_MS ? this.#quickDeaths + 1 : 0;
    if (this.#quickDeaths > MAX_QUICK_DEATHS) return;
    this.#restartedAtMs = performance.now();
    this.#emit('rig', null);
    this.#emit('jobs', []);
    this.#child = this.#spawn();
    if (path) void this.orNotice(() => this.call('project.open', { path }));
    // A camera library that crashes on opening must not keep the user from the project and the rig's settings.
    if (rig && this.#quickDeaths === 0)
      void this.orNotice(() => this.call('rig.connect', { file: rig.file, settings: rig.settings }));
  }

  readonly #emit: Emit = (...event) => {
    const [name, payload] = event;
    if (name === 'project') this.#projectPath = payload?.path;
    if (name === 'notice' && this.#listeners.size === 0) this.#unseenNotices.push(payload);
    if (name === 'rig') this.#rig = payload;
    for (const listener of [...this.#observers, ...this.#listeners]) listener(...event);
  };
}

/** Stops the belt and shuts the valves from this process, whatever they were doing. Returns why the stop failed, if it did. */
async function stopBeltOf(rig: RigState | null): Promise<Problem | undefined> {
  if (!rig) return undefined;
  const { stopBeltOnce } = await import('#rig/belt/open.ts');
  const { switchOffOnce } = await import('#rig/ejector/coils.ts');
  // A PLC that cannot be reached drops its coils by itself, now that the heartbeat has stopped.
  const switchingOff = attempt(() => switchOffOnce(rig.settings.ejector));
  return stopBeltOnce(rig.settings.belt)
    .then(() => undefined, toProblem)
    .finally(() => switchingOff);
}
