import type { Problem } from '../problem.ts';

export interface Range {
  min: number;
  max: number;
}

/** `ready` with a problem is a warning: the device works, but something needs attention. */
export interface DeviceStatus {
  condition: 'connecting' | 'ready' | 'fault';
  problem?: Problem;
}
