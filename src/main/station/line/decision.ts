import { isTooLate, type Pulse, pulseFor } from '#core/line/pulse.ts';
import { nowMs, timeOfDay } from '#rig/clock.ts';
import type { LineOptions, LumpDecision } from '#shared/line.ts';
import type { RigSettings } from '#shared/rig/settings.ts';
import type { JudgedLump } from './decider.ts';

/** `halted` is switched on, but held back by a fault. */
export type EjectorMode = 'shadow' | 'halted' | 'ejecting';

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
const middleOf = ([least, greatest]: [number, number]): number => rounded((least + greatest) / 2, 1);

function ejectionOf(pulse: Pulse | undefined, mode: EjectorMode, maxLateMs: number): LumpDecision['ejection'] {
  if (!pulse) return mode === 'shadow' ? 'shadow' : 'cancelled';
  if (pulse.lanes.length === 0) return 'outsideLanes';
  if (isTooLate(pulse, nowMs(), maxLateMs)) return 'late';
  return ({ shadow: 'shadow', halted: 'cancelled', ejecting: 'scheduled' } as const)[mode];
}

/** What is to be done with a lump. In shadow the pulse is worked out all the same, so that its timing can be tried. */
export function decide(
  { finding, judgement, passage, seenAtMs, latencyMs }: JudgedLump,
  { ejectClass, unknownAction }: LineOptions,
  { ejector, camera }: RigSettings,
  mode: EjectorMode,
): { decision: LumpDecision; pulse?: Pulse } {
  const label = judgement?.label ?? 'unknown';
  const action = label === 'unknown' ? unknownAction : label === ejectClass ? 'eject' : 'pass';
  const setup = action === 'eject' && ejector.driver === 'modbus' ? ejector : undefined;
  const pulse = setup && passage && pulseFor(passage, seenAtMs, setup);
  const decision: LumpDecision = {
    time: timeOfDay(seenAtMs),
    lump: finding.lumpNumber,
    label,
    reason: finding.verdict !== 'accepted' ? finding.verdict : label === 'unknown' ? 'unfamiliar' : null,
    score: judgement ? rounded(judgement.score, 6) : null,
    novelty: judgement ? rounded(judgement.novelty, 3) : null,
    action,
    alongMm: passage ? middleOf(passage.along) : null,
    acrossMm: passage ? middleOf(passage.across) : null,
    lengthMm: rounded(finding.lengthMm, 1),
    widthMm: rounded(finding.widthMm, 1),
    speedMps: passage ? rounded(passage.speedMps, 4) : null,
    latencyMs: rounded(latencyMs, 2),
    ejection: action === 'eject' ? ejectionOf(pulse, mode, setup?.maxLateMs ?? 0) : null,
    pulse: pulse
      ? { lanes: pulse.lanes, time: timeOfDay(pulse.startMs), durationMs: rounded(pulse.endMs - pulse.startMs, 1) }
      : null,
    simulated: camera.driver === 'simulated',
  };
  return { decision, pulse };
}
