import wasmBytes from 'kernel:simulator';
import { Kernel } from '../kernel.ts';

/** The functions of native/kernels/simulator, where their arguments are named. */
type Routines = Record<
  | 'copyBytes'
  | 'mixBytes'
  | 'refineNoiseRow'
  | 'stampChip'
  | 'paintBeltRow'
  | 'surveyLumpRow'
  | 'paintLumpRow'
  | 'overlayRow'
  | 'developRow'
  | 'interleaveRow',
  (...values: number[]) => void
>;
export type SimulatorKernel = Kernel<Routines>;

export const Q15_ONE = 32_767;

/** Each camera has its own instance, so that its pictures are freed with it. */
export function newSimulatorKernel(): SimulatorKernel {
  return new Kernel<Routines>(wasmBytes);
}
