import { z } from 'zod';
import { fail } from '../problem.ts';

export const registerWordSchema = z.int().min(0).max(0xffff);

// Ports and hosts have no default: whatever one named might be somebody else's machine.
const address = z.string().trim().min(1);

export const serialPortFields = {
  path: address,
  baudRate: z.int().min(1200).max(921_600).default(9600),
  replyTimeoutMs: z.int().min(50).max(5000).default(500),
};

// Station 0 is the broadcast address, which would command every drive on the line.
const station = z.int().min(1).max(247).default(1);
const parity = z.enum(['none', 'even', 'odd']).default('none');
const stopBits = z.literal([1, 2]);

export const modbusLinkSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('rtu'),
    ...serialPortFields,
    dataBits: z.literal(8).default(8),
    parity,
    stopBits: stopBits.default(1),
    station,
  }),
  z.strictObject({
    kind: z.literal('ascii'),
    ...serialPortFields,
    dataBits: z.literal([7, 8]).default(7),
    parity,
    stopBits: stopBits.default(2),
    station,
  }),
  z.strictObject({
    kind: z.literal('tcp'),
    host: address,
    port: z.int().min(1).max(65_535).default(502),
    replyTimeoutMs: serialPortFields.replyTimeoutMs,
    station,
  }),
]);
export type ModbusLink = z.infer<typeof modbusLinkSchema>;

export interface SerialPortInfo {
  path: string;
  manufacturer?: string;
}

/** A silent sensor on the drive's line would hold up the belt's stop, so every device gets a port of its own. */
export function refuseSharedPorts(setups: { driver: string; path?: string; link?: ModbusLink }[]): void {
  const taken = new Set<string>();
  for (const setup of setups) {
    const path = setup.link && 'path' in setup.link ? setup.link.path : setup.path;
    if (path === undefined) continue;
    if (taken.has(path.toLowerCase())) fail('serialPortShared', { port: path });
    taken.add(path.toLowerCase());
  }
}
