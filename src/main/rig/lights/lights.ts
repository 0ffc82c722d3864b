import type { LightLevels } from '#shared/rig/lights.ts';

/** A connected two-channel light controller. */
export interface Lights {
  write(levels: LightLevels): Promise<void>;
  read(): Promise<LightLevels>;
  close(): Promise<void>;
}
