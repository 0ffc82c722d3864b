import type { Direction } from '../rig/belt.ts';
import type { Point } from '../rig/frames.ts';
import type { RigSettings } from '../rig/settings.ts';
import type { Check } from './checks.ts';

/** The steps in their order, each with what lies under the camera. */
export const SUBJECTS = {
  focus: 'coal',
  scale: 'target',
  belt: 'nothing',
  lights: 'greyCard',
  exposure: 'greyCard',
  whiteBalance: 'greyCard',
  highlights: 'coal',
  dark: 'lensCap',
  flat: 'greyCard',
  denoise: 'coal',
} as const;
export type Step = keyof typeof SUBJECTS;
export type Subject = (typeof SUBJECTS)[Step];
export const STEPS = Object.keys(SUBJECTS) as Step[];

/** The key of the text that says what to do before a step. */
export function instructionFor(step: Step, { belt }: RigSettings): `subject.${Subject | 'ownSwitch'}` {
  return step === 'belt' && belt.driver === 'manual' ? 'subject.ownSwitch' : `subject.${SUBJECTS[step]}`;
}

export function needsTypedLux({ lux, camera }: RigSettings): boolean {
  return lux.driver === 'none' && camera.driver !== 'simulated';
}

/** The shorter side of a bank card. */
export const USUAL_TARGET_WIDTH_MM = 54;

/** Brightness over the frame, row by row, as a share of its mean. */
export interface EvennessMap {
  columns: number;
  values: number[];
}

export interface Curve {
  kind: 'match' | 'flicker' | 'approach' | 'clipping';
  points: [x: number, y: number][];
}

export interface StepResult {
  checks: Check[];
  /** False if a failure leaves the later steps nothing to build on. */
  isUsable: boolean;
  map?: EvennessMap;
  curve?: Curve;
  outline?: Point[];
  direction?: Direction;
}

export interface ProcedureState {
  running?: Step;
  results: Partial<Record<Step, StepResult>>;
}

/** The first step that has no usable result. None after it can run. */
export function nextStep({ results }: ProcedureState): Step | undefined {
  return STEPS.find((step) => !results[step]?.isUsable);
}

export function canRun(state: ProcedureState, step: Step): boolean {
  return STEPS.indexOf(step) <= STEPS.indexOf(nextStep(state) ?? step);
}

/** The last step only shows something. */
export const canSave = (state: ProcedureState): boolean => canRun(state, 'denoise');

export function checksOf({ results }: ProcedureState): Check[] {
  return STEPS.flatMap((step) => results[step]?.checks ?? []);
}
