import type { BeltReading } from '#shared/rig/belt.ts';

/** A connected conveyor. Only `start` may set it moving. */
export interface Belt {
  start(speedMps: number): Promise<void>;
  /** Changes the speed of a belt that is running. */
  setSpeed(speedMps: number): Promise<void>;
  stop(): Promise<void>;
  /** Throws when the drive reports a fault or does not answer. */
  read(): Promise<BeltReading>;
  close(): Promise<void>;
}
