import type { LuxSetup } from '#shared/rig/lux.ts';
import { Modbus } from '../links/modbus.ts';

export interface LuxSensor {
  read(): Promise<number>;
  close(): Promise<void>;
}

export async function openLuxSensor(setup: Exclude<LuxSetup, { driver: 'none' }>): Promise<LuxSensor> {
  const modbus = await Modbus.open(setup.link);
  return {
    async read() {
      const words = await modbus.read(setup.address, setup.words);
      return words.reduce((counts, word) => counts * 0x10000 + word) * setup.luxPerCount;
    },
    close: () => modbus.close(),
  };
}
