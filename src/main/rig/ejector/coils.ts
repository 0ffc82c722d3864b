import type { EjectorSetup, ModbusEjectorSetup } from '#shared/rig/ejector.ts';
import { Modbus } from '../links/modbus.ts';

export const HEARTBEAT = 0;

/** The PLC's block of coils: the heartbeat, then each lane. One request sets them all, so none can be left behind. */
export interface Coils {
  write(on: ReadonlySet<number>): Promise<void>;
  close(): Promise<void>;
}

/** Begins by switching every coil off, which is also the test of the connection. */
export async function openCoils({ link, firstCoil, lanes }: ModbusEjectorSetup): Promise<Coils> {
  const modbus = await Modbus.open(link);
  const coils: Coils = {
    write: (on) =>
      modbus.writeCoils(
        firstCoil,
        Array.from({ length: 1 + lanes }, (_, coil) => on.has(coil)),
      ),
    close: () => modbus.abandon(),
  };
  try {
    await coils.write(new Set());
  } catch (error) {
    await coils.close();
    throw error;
  }
  return coils;
}

/** For a supervisor whose station died, perhaps in the middle of a pulse. */
export async function switchOffOnce(setup: EjectorSetup): Promise<void> {
  if (setup.driver === 'modbus') await (await openCoils(setup)).close();
}
