import { fail } from '#shared/problem.ts';
import type { Lights } from '../lights/lights.ts';
import type { SimulatedWorld } from './world.ts';

/** Like a real controller, it reads back what it was told, whether or not the lamps obey. */
export function simulatedLights(world: SimulatedWorld): Lights {
  const reached = (): Promise<void> =>
    Promise.resolve().then(() => {
      if (world.hasFault('lightsSilent')) fail('linkSilent', { port: 'SIM' });
    });
  return {
    async write([firstLight, secondLight]) {
      await reached();
      world.change({ firstLight, secondLight });
    },
    async read() {
      await reached();
      const { firstLight, secondLight } = world.stateAt();
      return [firstLight, secondLight];
    },
    close: () => Promise.resolve(),
  };
}
