export const MAX_BELT_SPEED_MPS = 3;

export interface BeltReading {
  running: boolean;
  /** As the drive reports it; zero at rest. */
  speedMps: number;
}
