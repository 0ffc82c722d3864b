import { fail } from '#shared/problem.ts';
import { type BeltReading, MAX_BELT_SPEED_MPS } from '#shared/rig/belt.ts';

/** A connected conveyor. Only `start` may set it moving. */
export interface Belt {
  /** Resolves once the drive runs. After `cancelled` is aborted, no run command goes out. */
  start(speedMps: number, cancelled?: AbortSignal): Promise<void>;
  /** Changes the speed of a belt that is running. */
  setSpeed(speedMps: number): Promise<void>;
  /** Resolves once the drive confirms that it has stopped. */
  stop(): Promise<void>;
  /** Throws when the drive reports a fault or does not answer. */
  read(): Promise<BeltReading>;
  close(): Promise<void>;
}

export function checkSpeed(speedMps: number): void {
  if (speedMps > 0 && speedMps <= MAX_BELT_SPEED_MPS) return;
  fail('beltSpeedOutOfRange', { max: MAX_BELT_SPEED_MPS, value: speedMps });
}
