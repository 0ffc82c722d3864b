import pLimit from 'p-limit';
import { attempt, fail, ProblemError, toProblem } from '#shared/problem.ts';
import type { DeviceStatus } from '#shared/rig/device.ts';

/** Longer than the timeout we advise for a drive: calling one that cannot answer must not keep its belt running. */
const MAX_RETRY_MS = 3000;

/** A request turned down before anything changed. It says nothing against the device. */
export class Refusal extends ProblemError {}

interface Routine<Device> {
  open: () => Promise<Device>;
  poll: (device: Device) => Promise<void>;
  pollMs: number;
  /** What the owner shows; `onChange` is called whenever that differs. */
  state: () => unknown;
  onChange: () => void;
}

/** Keeps one device connected and polled, and lets one piece of work at a time use it. */
export class Connection<Device extends { close(): Promise<void> }> {
  status: DeviceStatus = { condition: 'connecting' };
  /** Resolves when the first attempt is over, whatever came of it. */
  readonly settled: Promise<void>;
  readonly #queue = pLimit(1);
  #device?: Device;
  #failedOpens = 0;
  #timer?: NodeJS.Timeout;
  #closed = false;
  #announced?: string;

  constructor(private readonly routine: Routine<Device>) {
    this.settled = this.#poll();
  }

  /** Connects first if need be. */
  use(work: (device: Device) => Promise<void>): Promise<void> {
    return this.#queue(async () => {
      if (this.#closed) fail('deviceClosed');
      try {
        await work(this.#device ?? (await this.#open()));
        this.status = { condition: 'ready' };
      } catch (error) {
        if (!(error instanceof Refusal)) await this.#noteFailure(error);
        throw error;
      } finally {
        this.announce();
      }
    });
  }

  announce(): void {
    const state = JSON.stringify(this.routine.state());
    if (state === this.#announced) return;
    this.#announced = state;
    this.routine.onChange();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#queue(() => this.#release());
  }

  async #open(): Promise<Device> {
    this.#failedOpens++;
    this.#device = await this.routine.open();
    this.#failedOpens = 0;
    // A long wait to retry may be under way, and a drive's timeout would not last it.
    this.#schedulePoll();
    return this.#device;
  }

  async #noteFailure(error: unknown): Promise<void> {
    const problem = toProblem(error);
    this.status = { condition: 'fault', problem };
    // Reopening discards half-received replies. A drive that reports its own fault has a sound link.
    if (problem.code !== 'driveFault') await this.#release();
  }

  async #release(): Promise<void> {
    const device = this.#device;
    this.#device = undefined;
    await attempt(() => device?.close());
  }

  async #poll(): Promise<void> {
    await attempt(() => this.use(this.routine.poll));
    this.#schedulePoll();
  }

  #schedulePoll(): void {
    clearTimeout(this.#timer);
    if (this.#closed) return;
    const waitMs = Math.min(this.routine.pollMs * 2 ** this.#failedOpens, MAX_RETRY_MS);
    this.#timer = setTimeout(() => void this.#poll(), waitMs);
  }
}
