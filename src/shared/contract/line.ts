import { z } from 'zod';
import { ACTIONS, lineOptionsSchema, type LineState, type LumpDecision } from '../line.ts';
import type { ShiftTotals, ShownLump, TrendPoint } from '../line.ts';
import { answers, nothing, path } from './call.ts';

export const SHOWN_LUMPS = 12;

/** Holds the shift totals and the doubtful crops. The default is in the workstation's own folder. */
const recordsFolder = path.optional();

const lineRequestSchema = z.strictObject({
  /** A model file. The default is the open project's model in service. */
  model: path.optional(),
  startBelt: z.boolean().default(false),
  eject: z.boolean().default(false),
  /** Saved with the rig's settings. */
  options: lineOptionsSchema.optional(),
  /** For this run only. */
  unknownAction: z.enum(ACTIONS).optional(),
  decisionsPath: path.optional(),
  recordsFolder,
});
export type LineRequest = z.infer<typeof lineRequestSchema>;

export const lineCalls = {
  'line.start': answers()(lineRequestSchema),
  /** Switches every coil off, stops the belt and saves the totals. */
  'line.finish': answers<LineState | null>()(nothing),
  'line.setEjecting': answers()(z.strictObject({ isEjecting: z.boolean() })),
  'line.trend': answers<TrendPoint[]>()(nothing),
};

/** Calls that touch no device. */
export const lineRecordCalls = {
  /** The newest first, down to but without the lump that the asker already has. */
  'line.latest': answers<ShownLump[]>()(z.strictObject({ untilLump: z.int().optional() })),
  'line.shifts': answers<ShiftTotals[]>()(z.strictObject({ recordsFolder, exportPath: path.optional() })),
};

export interface LineEvents {
  decision: LumpDecision;
}
