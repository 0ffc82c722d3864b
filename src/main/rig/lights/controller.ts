import { fail, problem } from '#shared/problem.ts';
import { lightLevelsSchema, MAX_LIGHT_LEVEL, type LightLevels, type LightsState } from '#shared/rig/lights.ts';
import { Connection } from '../links/connection.ts';
import type { Lights } from './lights.ts';

const POLL_MS = 500;

/** Holds the lights at the levels last set, and puts those back after every reconnection. */
export class LightsController {
  readonly #connection: Connection<Lights>;
  #written?: LightLevels;
  #readBack?: LightLevels;

  constructor(
    open: () => Promise<Lights>,
    private wanted: LightLevels,
    onChange: () => void,
  ) {
    this.#connection = new Connection({
      open: () => {
        this.#written = undefined;
        return open();
      },
      poll: (lights) => this.#refresh(lights),
      pollMs: POLL_MS,
      state: () => this.state,
      onChange,
    });
  }

  get state(): LightsState {
    const { status } = this.#connection;
    if (status.condition !== 'ready') return status;
    const [actual, wanted] = [this.#readBack, this.#written].map((levels) => levels?.join(' / ') ?? '');
    const warning = actual === wanted ? {} : { problem: problem('lightsDiffer', { actual, wanted }) };
    return { ...status, ...warning, levels: this.#readBack };
  }

  settled(): Promise<void> {
    return this.#connection.settled;
  }

  /** Levels that cannot be sent now are sent when the controller answers again. */
  async set(levels: LightLevels): Promise<void> {
    if (!lightLevelsSchema.safeParse(levels).success) {
      fail('settingOutOfRange', { setting: 'levels', min: 0, max: MAX_LIGHT_LEVEL, value: levels.join(' / ') });
    }
    this.wanted = [...levels];
    await this.#connection.use((lights) => this.#refresh(lights));
  }

  /** The lights stay lit, and so stay warm. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  async #refresh(lights: Lights): Promise<void> {
    // Compared by identity: every `set` is written, even of the same levels, but a backlog of them only once.
    const { wanted } = this;
    if (this.#written !== wanted) await lights.write(wanted);
    this.#readBack = await lights.read();
    this.#written = wanted;
  }
}
