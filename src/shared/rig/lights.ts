import { z } from 'zod';
import type { DeviceStatus } from './device.ts';
import { serialPortFields } from './link.ts';

export const MAX_LIGHT_LEVEL = 255;

const level = z.int().min(0).max(MAX_LIGHT_LEVEL);
export const lightLevelsSchema = z.tuple([level, level]);
export type LightLevels = z.infer<typeof lightLevelsSchema>;

export const lightsSetupSchema = z.discriminatedUnion('driver', [
  z.strictObject({ driver: z.literal('simulated') }),
  z.strictObject({ driver: z.literal('manual') }),
  z.strictObject({ driver: z.literal('dollar'), ...serialPortFields }),
  z.strictObject({
    driver: z.literal('sa'),
    ...serialPortFields,
    baudRate: serialPortFields.baudRate.unwrap().default(19_200),
  }),
]);
export type LightsSetup = z.infer<typeof lightsSetupSchema>;

export interface LightsState extends DeviceStatus {
  /** As read back; absent while the controller does not answer. */
  levels?: LightLevels;
}
