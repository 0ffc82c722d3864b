import { z } from 'zod';
import type { Decision } from './model.ts';
import type { Problem } from './problem.ts';
import type { SetAsideReason } from './rig/frames.ts';

export const ACTIONS = ['pass', 'eject'] as const;

/** How a rig sorts. Whether it ejects at all is no setting, so that it cannot be remembered. */
export const lineOptionsSchema = z.strictObject({
  ejectClass: z.enum(['gangue', 'coal']).default('gangue'),
  unknownAction: z.enum(ACTIONS).default('pass'),
  shiftStarts: z
    .string()
    .regex(
      /^\s*([01]?\d|2[0-3])[:：][0-5]\d([,，、\s]+([01]?\d|2[0-3])[:：][0-5]\d)*\s*$/,
      'write times such as 08:00, 20:00',
    )
    .default('00:00, 08:00, 16:00'),
  keptCropsMb: z.number().min(0).max(10_000).default(200),
});
export type LineOptions = z.infer<typeof lineOptionsSchema>;

/** What became of a lump that was to be ejected. */
export type PulseOutcome = 'ejected' | 'late' | 'cancelled';

export const TOTALS = [
  'lumps',
  'coal',
  'gangue',
  'unknown',
  'setAside',
  'ejected',
  'late',
  'cancelled',
  'outsideLanes',
  'frames',
  'droppedFrames',
] as const;
export type Totals = Record<(typeof TOTALS)[number], number>;

export function totalsBy(count: (name: keyof Totals) => number): Totals {
  return Object.fromEntries(TOTALS.map((name) => [name, count(name)])) as Totals;
}

/** One JSON line. Each key is explained in docs/line.md. */
export interface LumpDecision {
  time: string;
  lump: number;
  label: Decision;
  reason: SetAsideReason | 'unfamiliar' | null;
  score: number | null;
  novelty: number | null;
  action: (typeof ACTIONS)[number];
  alongMm: number | null;
  acrossMm: number | null;
  lengthMm: number;
  widthMm: number;
  speedMps: number | null;
  latencyMs: number;
  ejection: 'scheduled' | 'shadow' | 'late' | 'cancelled' | 'outsideLanes' | null;
  pulse: { lanes: number[]; time: string; durationMs: number } | null;
  simulated: boolean;
}

export const decisionLine = (decision: LumpDecision): string => `${JSON.stringify(decision)}\n`;

/** The run under way, or the last one. */
export interface LineState {
  phase: 'starting' | 'running' | 'ended';
  /** The start is past everything that can refuse it. */
  hasBegun: boolean;
  modelName: string;
  isEjecting: boolean;
  /** Why ejecting cannot be switched on. */
  refusal?: Problem;
  alarms: Problem[];
  totals: Totals;
  seconds: number;
  /** Null until the first lump. */
  latencyMs: { p50: number | null; p99: number | null };
  /** As measured in the frames. */
  speedMps?: number;
  keptCropsFolder?: string;
  /** What ended the run unasked. */
  problem?: Problem;
}

export const isLineOpen = (line?: LineState): boolean => line !== undefined && line.phase !== 'ended';

export interface TrendPoint {
  startedAtMs: number;
  coal: number;
  gangue: number;
  unknown: number;
}

export interface ShownLump {
  decision: LumpDecision;
  /** The whole lump, as a data URL. */
  pictureUrl: string;
}

export interface ShiftTotals extends Totals {
  /** Local time, such as 2027-01-02 08:00. */
  shift: string;
  model: string;
  simulated: boolean;
}

/** Among the lumps that were told apart, by number. */
export function gangueShareOf({ coal, gangue }: Pick<Totals, 'coal' | 'gangue'>): number | null {
  return coal + gangue > 0 ? gangue / (coal + gangue) : null;
}
