import { z } from 'zod';
import type { DeviceStatus } from './device.ts';
import { modbusLinkSchema, registerWordSchema } from './link.ts';

/** The defaults suit the DFRobot SEN0644. */
export const luxSetupSchema = z.discriminatedUnion('driver', [
  z.strictObject({ driver: z.literal('none') }),
  z.strictObject({
    driver: z.literal('modbus'),
    link: modbusLinkSchema,
    address: registerWordSchema.default(2),
    /** Of two words, the high one comes first. */
    words: z.literal([1, 2]).default(2),
    luxPerCount: z.number().positive().default(0.001),
  }),
]);
export type LuxSetup = z.infer<typeof luxSetupSchema>;

export interface LuxState extends DeviceStatus {
  /** Absent while the sensor does not answer. */
  lux?: number;
}
