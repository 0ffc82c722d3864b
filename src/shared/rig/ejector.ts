import { z } from 'zod';
import { modbusLinkSchema } from './link.ts';

const MAX_LANES = 128;

/** Each field is explained in docs/line.md. */
const modbusEjectorSchema = z.strictObject({
  driver: z.literal('modbus'),
  link: modbusLinkSchema,
  /** The heartbeat's coil; lane n is n coils further on. No default: any other coil may start a machine. */
  firstCoil: z
    .int()
    .min(0)
    .max(0xffff - MAX_LANES),
  /** From the middle of the sensor's view to the nozzles. */
  distanceMm: z.number().min(50).max(20_000),
  lanes: z.int().min(1).max(MAX_LANES).default(4),
  laneWidthMm: z.number().min(5).max(3000).default(50),
  /** Lane 1 is at the bottom or the right of the picture, not at the top or the left. */
  reverseLanes: z.boolean().default(false),
  valveDelayMs: z.number().min(0).max(2000).default(0),
  minPulseMs: z.number().min(5).max(2000).default(20),
  maxLateMs: z.number().min(2).max(500).default(10),
});
export type ModbusEjectorSetup = z.infer<typeof modbusEjectorSchema>;

export const ejectorSetupSchema = z.discriminatedUnion('driver', [
  z.strictObject({ driver: z.literal('none') }),
  modbusEjectorSchema,
]);
export type EjectorSetup = z.infer<typeof ejectorSetupSchema>;
