import type { BeltSetup } from '#shared/rig/belt.ts';
import type { Belt } from './belt.ts';
import { ModbusBelt } from './modbus-belt.ts';
import { insistOnStop } from './stop.ts';

/** Opening, reading and closing write nothing to the drive, so together they are the test of a connection. */
export async function openBelt(setup: Exclude<BeltSetup, { driver: 'simulated' }>): Promise<Belt> {
  return setup.driver === 'manual' ? manualBelt() : ModbusBelt.open(setup);
}

/** For a supervisor whose station died with the belt running. Only a Modbus belt outlives its station. */
export async function stopBeltOnce(setup: BeltSetup): Promise<void> {
  if (setup.driver !== 'modbus') return;
  await insistOnStop(async () => {
    const belt = await ModbusBelt.open(setup);
    await belt.stop().finally(() => belt.close());
  });
}

/** A belt with its own switch and knob: the speed is whatever the operator typed. */
function manualBelt(): Belt {
  let typedMps = 0;
  function hold(speedMps: number): Promise<void> {
    typedMps = speedMps;
    return Promise.resolve();
  }
  return {
    start: hold,
    setSpeed: hold,
    stop: () => hold(0),
    read: () => Promise.resolve({ running: typedMps > 0, speedMps: typedMps }),
    close: () => Promise.resolve(),
  };
}
