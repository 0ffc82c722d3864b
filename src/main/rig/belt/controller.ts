import { attempt, fail, problem, toProblem, type Problem } from '#shared/problem.ts';
import type { BeltReading, BeltState } from '#shared/rig/belt.ts';
import { Connection, Refusal } from '../links/connection.ts';
import { type Belt, checkSpeed } from './belt.ts';
import { insistOnStop } from './stop.ts';

/** Polling is also what feeds the drive's communication timeout. */
const POLL_MS = 200;
const AT_REST: BeltReading = { running: false, speedMps: 0 };

/** The safety rules for every kind of belt: only `start` moves it, and any doubt stops it. */
export class BeltController {
  readonly #connection: Connection<Belt>;
  #reading = AT_REST;
  /** From our run command until the drive confirms a stop. */
  #driven = false;
  /** A stop that is owed goes out before anything else does, also after reconnecting. */
  #stopDebt: 'none' | 'owed' | 'overdue' = 'none';
  #stopping?: Promise<void>;
  /** Aborted by Stop or a failure, which voids every command given before. */
  #commands = new AbortController();
  /** Why the belt stopped unasked; shown until the next start. */
  #interruption?: Problem;
  #closing = false;

  constructor(open: () => Promise<Belt>, onChange: () => void) {
    this.#connection = new Connection({
      open,
      poll: (belt) => this.#guard(belt, () => this.#watch(belt)),
      pollMs: POLL_MS,
      state: () => this.state,
      onChange,
    });
  }

  get state(): BeltState {
    if (this.#stopDebt === 'overdue' && this.#mayBeMoving) {
      return { ...this.#reading, condition: 'fault', problem: problem('beltStopUnconfirmed') };
    }
    const unasked = this.#reading.running && !this.#driven ? problem('beltRunningUnasked') : undefined;
    const warning = unasked ?? this.#interruption;
    return { ...this.#reading, ...(warning && { problem: warning }), ...this.#connection.status };
  }

  settled(): Promise<void> {
    return this.#connection.settled;
  }

  async start(speedMps: number): Promise<void> {
    checkSpeed(speedMps);
    if (this.#closing) fail('deviceClosed');
    // Queued behind a ramp, it would start the belt seconds after the button was pressed.
    if (this.#stopping || this.#stopDebt === 'owed') fail('beltStillStopping');
    await this.#command(async (belt, cancelled) => {
      cancelled.throwIfAborted();
      const wasDriven = this.#driven;
      this.#driven = true;
      try {
        await belt.start(speedMps, cancelled);
      } catch (error) {
        // A cancelled start may have got its run command out; one that was turned down has not.
        if (error instanceof Refusal && !cancelled.aborted) this.#driven = wasDriven;
        throw error;
      }
      cancelled.throwIfAborted();
      this.#interruption = undefined;
      await this.#watch(belt);
    });
  }

  /** Does nothing at rest. */
  async setSpeed(speedMps: number): Promise<void> {
    checkSpeed(speedMps);
    if (!this.#driven || this.#stopDebt !== 'none') return;
    await this.#command(async (belt, cancelled) => {
      if (cancelled.aborted) return;
      await belt.setSpeed(speedMps);
      await this.#watch(belt);
    });
  }

  /** Rejects when the drive does not confirm. The stop then stays owed, and every poll tries it again. */
  stop(): Promise<void> {
    this.#oweStop();
    this.#stopping ??= this.#deliverStop().finally(() => (this.#stopping = undefined));
    return this.#stopping;
  }

  /** Rejects, after releasing the port, when a belt that may be moving did not confirm its stop. */
  async close(): Promise<void> {
    this.#closing = true;
    this.#voidCommands();
    try {
      if (this.#mayBeMoving) await this.stop();
      else await attempt(() => this.#stopping);
    } finally {
      await this.#connection.close();
    }
  }

  get #mayBeMoving(): boolean {
    return this.#driven || this.#reading.running;
  }

  #command(work: (belt: Belt, cancelled: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.#commands;
    return this.#connection.use((belt) => this.#guard(belt, () => work(belt, signal)));
  }

  /** Stops a driven belt when `work` fails, before the link is dropped: a drive we cannot hear may still hear us. */
  async #guard(belt: Belt, work: () => Promise<void>): Promise<void> {
    try {
      await this.#payStop(belt);
      await work();
    } catch (error) {
      if (this.#driven && !(error instanceof Refusal) && this.#stopDebt !== 'overdue') {
        await this.#interrupt(belt, toProblem(error));
      }
      throw error;
    }
  }

  async #watch(belt: Belt): Promise<void> {
    this.#reading = await belt.read();
    // Withdraw our run command, or the drive might take it up again once its panel lets go.
    if (this.#driven && !this.#reading.running) await this.#interrupt(belt, problem('beltStoppedAtDrive'));
  }

  async #interrupt(belt: Belt, cause: Problem): Promise<void> {
    this.#interruption = cause;
    this.#oweStop();
    this.#connection.announce();
    await attempt(() => insistOnStop(() => this.#payStop(belt)));
    if (this.#stopDebt === 'owed') this.#stopDebt = 'overdue';
  }

  async #deliverStop(): Promise<void> {
    await attempt(() => this.#connection.use((belt) => insistOnStop(() => this.#payStop(belt))));
    // The link itself may be what failed, so the last try is on a fresh one.
    if (this.#stopDebt !== 'none') await attempt(() => this.#connection.use((belt) => this.#payStop(belt)));
    if (this.#stopDebt === 'none') return;
    this.#stopDebt = 'overdue';
    this.#connection.announce();
    fail('beltStopUnconfirmed');
  }

  async #payStop(belt: Belt): Promise<void> {
    if (this.#stopDebt === 'none') return;
    await belt.stop();
    this.#stopDebt = 'none';
    this.#driven = false;
    this.#reading = AT_REST;
  }

  #oweStop(): void {
    this.#voidCommands();
    if (this.#stopDebt === 'none') this.#stopDebt = 'owed';
  }

  #voidCommands(): void {
    this.#commands.abort(new Refusal(problem('beltStartCancelled')));
    this.#commands = new AbortController();
  }
}
