import type { LuxState } from '#shared/rig/lux.ts';
import { Connection } from '../links/connection.ts';
import type { LuxSensor } from './open.ts';

const POLL_MS = 500;

export class LuxController {
  readonly #connection: Connection<LuxSensor>;
  #lux?: number;

  constructor(open: () => Promise<LuxSensor>, onChange: () => void) {
    const poll = async (sensor: LuxSensor): Promise<void> => {
      this.#lux = await sensor.read();
    };
    this.#connection = new Connection({ open, poll, pollMs: POLL_MS, state: () => this.state, onChange });
  }

  get state(): LuxState {
    const { status } = this.#connection;
    return status.condition === 'ready' ? { ...status, lux: this.#lux } : status;
  }

  settled(): Promise<void> {
    return this.#connection.settled;
  }

  close(): Promise<void> {
    return this.#connection.close();
  }
}
