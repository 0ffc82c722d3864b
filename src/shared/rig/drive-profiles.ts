import { z } from 'zod';
import { registerWordSchema as word } from './link.ts';

const words = z.array(word).min(1);
const mask = word.min(1);
const frequency = z.strictObject({ address: word, hzPerCount: z.number().positive() });

/** All that differs between makes of drive. Addresses are those sent on the wire. */
export const driveProfileSchema = z.strictObject({
  /** Registers that must read within these bounds before anything is written. */
  identity: z
    .array(z.strictObject({ address: word, min: word, max: word }))
    .refine((checks) => checks.some(({ min }) => min > 0), 'One register must be known never to read 0.'),
  command: z
    .strictObject({ address: word, forward: word, reverse: word, stop: word, stopBeforeRun: z.boolean() })
    .refine(({ forward, reverse, stop }) => stop !== forward && stop !== reverse, 'Stop must differ from run.'),
  setpoint: z.strictObject({
    address: word,
    fullScaleCounts: word.min(1),
    /** A frequency, or the register that holds it. Nothing above it is ever asked for. */
    fullScaleHz: z.union([z.number().positive(), frequency]),
    /** For drives whose communication timeout may not count reads. */
    repeat: z.boolean(),
  }),
  /** `running` includes slowing down. */
  state: z
    .strictObject({ address: word, mask, running: words, stopped: words })
    .refine(({ running, stopped }) => !running.some((value) => stopped.includes(value)), 'A state has one meaning.'),
  fault: z.strictObject({ address: word, mask }),
  output: frequency,
  timeout: z
    .strictObject({
      address: word,
      secondsPerCount: z.number().positive(),
      reaction: z.strictObject({ address: word, stopping: words }).optional(),
    })
    .optional(),
});
export type DriveProfile = z.infer<typeof driveProfileSchema>;

export const DRIVE_NAMES = ['delta', 'inovance', 'siemens'] as const;

export const DRIVE_PROFILES: Record<(typeof DRIVE_NAMES)[number], DriveProfile> = {
  // MS300
  delta: {
    identity: [
      { address: 0x2102, min: 0, max: 60_000 }, // commanded frequency
      { address: 0x0900, min: 1, max: 254 }, // 09-00, station address
    ],
    command: { address: 0x2000, forward: 0x12, reverse: 0x22, stop: 0x01, stopBeforeRun: false },
    setpoint: { address: 0x2001, fullScaleCounts: 10_000, fullScaleHz: 100, repeat: false },
    state: { address: 0x2101, mask: 0b11, running: [1, 2, 3], stopped: [0] },
    fault: { address: 0x2100, mask: 0xff },
    output: { address: 0x2103, hzPerCount: 0.01 },
    timeout: { address: 0x0903, secondsPerCount: 0.1, reaction: { address: 0x0902, stopping: [1, 2] } },
  },
  // MD500
  inovance: {
    identity: [
      { address: 0x3000, min: 1, max: 3 }, // run state
      { address: 0xf00a, min: 500, max: 60_000 }, // F0-10, maximum frequency
    ],
    command: { address: 0x2000, forward: 1, reverse: 2, stop: 6, stopBeforeRun: false },
    setpoint: {
      address: 0x1000,
      fullScaleCounts: 10_000,
      fullScaleHz: { address: 0xf00a, hzPerCount: 0.01 },
      repeat: false,
    },
    state: { address: 0x3000, mask: 0xffff, running: [1, 2], stopped: [3] },
    fault: { address: 0x8000, mask: 0xffff },
    output: { address: 0x7000, hzPerCount: 0.01 },
    timeout: { address: 0xfd04, secondsPerCount: 0.1 },
  },
  // SINAMICS V20
  siemens: {
    identity: [
      { address: 0x006d, min: 1, max: 0xfffe }, // status word
      { address: 0x0003, min: 0, max: 1 }, // run enable
    ],
    command: { address: 0x0063, forward: 0x047f, reverse: 0x0c7f, stop: 0x047e, stopBeforeRun: true },
    setpoint: { address: 0x0064, fullScaleCounts: 0x4000, fullScaleHz: 50, repeat: true },
    state: { address: 0x006d, mask: 0b100, running: [0b100], stopped: [0] },
    fault: { address: 0x006d, mask: 0b1000 },
    output: { address: 0x0017, hzPerCount: 0.01 },
  },
};
