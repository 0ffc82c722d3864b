import { fail } from '#shared/problem.ts';
import { type Belt, checkSpeed } from '../belt/belt.ts';
import type { SimulatedWorld } from './world.ts';

const DRIVE_FAULT_CODE = 1;

export function simulatedBelt(world: SimulatedWorld): Belt {
  /** Acts at once, so that commands take effect in the order given. */
  const ask = <Answer>(action: () => Answer): Promise<Answer> =>
    new Promise((resolve) => {
      if (world.hasFault('driveFault')) fail('driveFault', { code: DRIVE_FAULT_CODE });
      resolve(action());
    });
  const drive = (speedMps: number, mayStart: boolean): void => {
    checkSpeed(speedMps);
    if (mayStart || world.stateAt().driveMps > 0) world.change({ driveMps: speedMps });
  };
  const stop = (): Promise<void> => Promise.resolve(world.change({ driveMps: 0 }));
  return {
    start: (speedMps) => ask(() => drive(speedMps, true)),
    setSpeed: (speedMps) => ask(() => drive(speedMps, false)),
    stop,
    read: () =>
      ask(() => {
        const { driveMps } = world.stateAt();
        return { running: driveMps > 0, speedMps: driveMps };
      }),
    close: stop,
  };
}
