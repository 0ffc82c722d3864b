import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { beltSetupSchema, type ModbusBeltSetup } from '#shared/rig/belt.ts';
import { ejectorSetupSchema, type ModbusEjectorSetup } from '#shared/rig/ejector.ts';
import { modbusLinkSchema, type ModbusLink } from '#shared/rig/link.ts';
import { cannotRun, endProcess, NO_SOCAT, serialCable } from './socat.ts';

// Debian installs pymodbus for its own Python only.
const PYTHON = '/usr/bin/python3';
export const NO_MODBUS_SERVER = NO_SOCAT || cannotRun(PYTHON, '-c', 'import pymodbus, serial_asyncio');

export type DriveModel = 'delta' | 'inovance' | 'siemens';

interface Changes {
  /** Overrides by address, replacing earlier ones; null removes a register. Timeouts start at 2 s. */
  registers?: Record<number, number | null>;
  /** Requests are still obeyed. `empty` is an ASCII frame with nothing in it. */
  replies?: 'normal' | 'silent' | 'garbled' | 'empty';
  /** Requests do not arrive. */
  deaf?: boolean;
  /** Unknown registers read as 0 instead of being refused. */
  lenient?: boolean;
  /** As when the command source is left on the panel. */
  ignoresCommands?: boolean;
  /** Whether the communication timeout really trips. Off at first, so that a stop can only have come from us. */
  watchdog?: boolean;
  fault?: number;
  running?: boolean;
  rampSeconds?: number;
  panelStop?: true;
  /** Drops TCP connections. */
  hangUp?: true;
  reopen?: true;
  /** A PLC's coils that are on. */
  on?: number[];
}

interface Report {
  running: boolean;
  /** Running, or still slowing down. */
  moving: boolean;
  reverse: boolean;
  fault: number;
  writes: [address: number, value: number][];
  /** Every byte that arrived, as hex. */
  received: string;
  on: number[];
  edges: [msSince1970: number, coil: number, isOn: boolean][];
  port: number;
}

/** A device served by pymodbus as station 1, on loopback or a serial cable, until the calling test ends. */
export async function startModbusDevice(model: DriveModel | 'lux' | 'plc', kind: ModbusLink['kind'] = 'tcp') {
  const cable = kind === 'tcp' ? undefined : await serialCable();
  const script = join(import.meta.dirname, 'modbus-server.py');
  const server = spawn(PYTHON, [script, model, kind, ...(cable ? [cable.devicePath] : [])], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const end = () => endProcess(server);
  onTestFinished(end);
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();

  async function set(changes: Changes): Promise<Report> {
    server.stdin.write(`${JSON.stringify(changes)}\n`);
    return JSON.parse((await lines.next()).value);
  }

  const { port } = await set({});
  // A pseudo-terminal has eight data bits whatever it is asked for.
  const address = cable ? { path: cable.path, dataBits: 8 } : { host: '127.0.0.1', port };
  return {
    link: modbusLinkSchema.parse({ kind, ...address, replyTimeoutMs: 3000 }),
    set,
    report: () => set({}),
    end,
    unplug: () => cable!.unplug(),
    async plugIn() {
      await cable!.plugIn();
      await set({ reopen: true });
    },
  };
}

/** A drive, and a belt setup that fits it: 0.2 m/s is 25 Hz. */
export async function startDrive(model: DriveModel, kind?: ModbusLink['kind']) {
  const device = await startModbusDevice(model, kind);
  const setup = { driver: 'modbus', link: device.link, profile: model, hzPerMps: 125, timeoutConfirmed: true };
  return { ...device, setup: beltSetupSchema.parse(setup) as ModbusBeltSetup };
}

/** A PLC with the heartbeat on coil 0, so that lane n is coil n, and an ejector setup that fits it. */
export async function startPlc(settings: object = {}, kind?: ModbusLink['kind']) {
  const device = await startModbusDevice('plc', kind);
  const setup = { driver: 'modbus', link: device.link, firstCoil: 0, distanceMm: 400, ...settings };
  return {
    ...device,
    setup: ejectorSetupSchema.parse(setup) as ModbusEjectorSetup,
    openings: async () => (await device.report()).edges.filter(([, coil, isOn]) => coil > 0 && isOn),
  };
}

/** For tests that wait for silence to be noticed. */
export function impatient<Setup extends { link: ModbusLink }>(setup: Setup): Setup {
  return { ...setup, link: { ...setup.link, replyTimeoutMs: 400 } };
}
