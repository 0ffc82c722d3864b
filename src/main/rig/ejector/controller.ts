import { isTooLate, type Pulse } from '#core/line/pulse.ts';
import type { PulseOutcome } from '#shared/line.ts';
import { attempt } from '#shared/problem.ts';
import type { DeviceStatus } from '#shared/rig/device.ts';
import type { ModbusEjectorSetup } from '#shared/rig/ejector.ts';
import { nowMs, sharpenTimers } from '../clock.ts';
import { Connection } from '../links/connection.ts';
import { type Coils, HEARTBEAT, openCoils } from './coils.ts';

const POLL_MS = 100;
const HEARTBEAT_MS = 500;
/** A poll gives way to a pulse that begins or ends this soon. That write carries the heartbeat too. */
const RIGHT_OF_WAY_MS = 40;

interface Order extends Pulse {
  settle: (outcome: PulseOutcome) => void;
}

/** Keeps the PLC's coils as the pulses and the heartbeat want them. A lane is open while any pulse holds it. */
export class EjectorController {
  readonly #connection: Connection<Coils>;
  #waiting: Order[] = [];
  #firing: Order[] = [];
  #isBeating = false;
  #written = '';
  #timer?: NodeJS.Timeout;

  constructor(
    readonly setup: ModbusEjectorSetup,
    onChange: () => void,
  ) {
    this.#connection = new Connection({
      open: async () => {
        await sharpenTimers();
        this.#written = '';
        return openCoils(setup);
      },
      poll: async (coils) => {
        if (this.#nextEdgeMs - nowMs() > RIGHT_OF_WAY_MS) await this.#write(coils, true);
      },
      pollMs: POLL_MS,
      state: () => this.state,
      onChange,
    });
  }

  get state(): DeviceStatus {
    return this.#connection.status;
  }

  settled(): Promise<void> {
    return this.#connection.settled;
  }

  set isBeating(isBeating: boolean) {
    this.#isBeating = isBeating;
  }

  /** `settle` is called once. A pulse counts as ejected when the PLC has confirmed its start. */
  schedule(pulse: Pulse, settle: Order['settle']): void {
    if (this.state.condition !== 'ready') return settle('cancelled');
    this.#waiting.push({ ...pulse, settle });
    this.#wakeForNextEdge();
  }

  /** Drops what is waiting and shuts every lane. If the PLC does not confirm, the next connection shuts them. */
  async cancel(): Promise<void> {
    this.#drop();
    await this.#update();
  }

  async close(): Promise<void> {
    this.#isBeating = false;
    await this.cancel();
    await this.#connection.close();
  }

  get #nextEdgeMs(): number {
    return Math.min(...this.#waiting.map(({ startMs }) => startMs), ...this.#firing.map(({ endMs }) => endMs));
  }

  #drop(): void {
    for (const { settle } of this.#waiting.splice(0)) settle('cancelled');
    this.#firing = [];
    clearTimeout(this.#timer);
  }

  #wakeForNextEdge(): void {
    clearTimeout(this.#timer);
    const waitMs = this.#nextEdgeMs - nowMs();
    if (waitMs < Infinity) this.#timer = setTimeout(() => void this.#update(), Math.max(0, waitMs));
  }

  async #update(): Promise<void> {
    if (this.state.condition === 'ready') await attempt(() => this.#connection.use((coils) => this.#write(coils)));
  }

  /** Decides at the last moment, when the link is free, so that no pulse waits in a queue and goes out stale. */
  async #write(coils: Coils, evenIfUnchanged = false): Promise<void> {
    const atMs = nowMs();
    const starting: Order[] = [];
    for (const order of this.#waiting.splice(0)) {
      if (order.startMs > atMs) this.#waiting.push(order);
      else if (isTooLate(order, atMs, this.setup.maxLateMs)) order.settle('late');
      else starting.push(order);
    }
    this.#firing = [...this.#firing.filter(({ endMs }) => endMs > atMs), ...starting];
    const on = new Set(this.#firing.flatMap(({ lanes }) => lanes));
    if (this.#isBeating && Math.floor(atMs / HEARTBEAT_MS) % 2 === 1) on.add(HEARTBEAT);
    const wanted = [...on].sort().join();
    try {
      if (evenIfUnchanged || wanted !== this.#written) await coils.write(on);
    } catch (error) {
      this.#waiting.push(...starting);
      this.#drop();
      throw error;
    }
    this.#written = wanted;
    for (const { settle } of starting) settle('ejected');
    this.#wakeForNextEdge();
  }
}
