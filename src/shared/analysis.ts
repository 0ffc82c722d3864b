import type { Spread } from './arithmetic.ts';
import type { ClassLabel } from './dataset.ts';
import type { Aim, Confusion, Goal } from './experiment.ts';
import type { Estimate } from './results.ts';

/** Test crops sorted at thresholds that each run chose from its out-of-fold scores. */
export interface Operation {
  medianThreshold: number;
  confusion: Confusion;
}

/** How one crop fared over the runs that tested it, at the SVM's own boundary. */
export interface CropOutcome {
  id: number;
  label: ClassLabel;
  tests: number;
  errors: number;
  meanScore: number;
}

export const FACTORS = ['batch', 'profile', 'exposure', 'gain', 'lights', 'lux', 'beltSpeed', 'lump'] as const;
export type Factor = (typeof FACTORS)[number];

export interface GroupOutcome {
  factor: Factor;
  value: string;
  crops: number;
  tests: number;
  errors: number;
}

/** What the stored scores of a comparison say. */
export interface Analysis {
  aim: Aim;
  entrants: {
    areaUnderRoc: Spread;
    /** Gangue rejected when 0%, 1% ... 100% of the coal is lost; the mean over runs. */
    roc: number[];
    aimed: Operation;
  }[];
  /** The entrant with the best out-of-fold accuracy, which the rest describes. */
  focus: number;
  goals: Record<Goal, Operation>;
  groups: GroupOutcome[];
  /** Most often wrong first. */
  errors: CropOutcome[];
}

/** What needs new fits, and so is computed when first asked for. It describes the analysis's focus. */
export interface Study {
  focus: number;
  /** Of the first run, in rows of rising gamma. */
  landscape: { log2C: number; log2Gamma: number; fitness: number }[][];
  learningCurve: { size: number; accuracy: Spread }[];
  runs: number;
  /** From half the training lumps to all. One run gives none. */
  gain?: Estimate;
}
