import type { ModbusEjectorSetup } from '#shared/rig/ejector.ts';
import type { Point } from '#shared/rig/frames.ts';
import { offsetBetween } from '../frames/geometry.ts';

/** A lane that a lump only grazes stays shut, since its air would hit the neighbour more than the lump. */
const LEAST_OVERLAP_SHARE = 0.2;

type Span = [leastMm: number, greatestMm: number];

/** Where a lump lay at one moment, from the middle of the sensor's view, and how fast it was going. */
export interface Passage {
  /** Positive is downstream. */
  along: Span;
  /** Positive is towards the bottom or the right of the picture. */
  across: Span;
  speedMps: number;
}

export interface Pulse {
  /** From 1. */
  lanes: number[];
  startMs: number;
  endMs: number;
}

/** `velocity` is in pixels a millisecond. The belt need not be square to the picture. */
export function passageOf(outline: Point[], middle: Point, velocity: Point, mmPerPixel: number): Passage {
  const speedPx = Math.hypot(velocity.xPx, velocity.yPx);
  const [x, y] = [velocity.xPx / speedPx, velocity.yPx / speedPx];
  const side = Math.sign(Math.abs(x) > Math.abs(y) ? x : -y);
  const offsets = outline.map((corner) => offsetBetween(middle, corner));
  const spanTowards = (unitX: number, unitY: number): Span => {
    const reaches = offsets.map(({ xPx, yPx }) => (xPx * unitX + yPx * unitY) * mmPerPixel);
    return [Math.min(...reaches), Math.max(...reaches)];
  };
  return { along: spanTowards(x, y), across: spanTowards(-side * y, side * x), speedMps: speedPx * mmPerPixel };
}

function lanesUnder([least, greatest]: Span, { lanes, laneWidthMm, reverseLanes }: ModbusEjectorSetup): number[] {
  const leastOverlapMm = LEAST_OVERLAP_SHARE * Math.min(laneWidthMm, greatest - least);
  return Array.from({ length: lanes }, (_, index) => index + 1).filter((lane) => {
    const edgeMm = ((reverseLanes ? lanes - lane : lane - 1) - lanes / 2) * laneWidthMm;
    return Math.min(greatest, edgeMm + laneWidthMm) - Math.max(least, edgeMm) >= leastOverlapMm;
  });
}

/** Air from the lump's front to its back. A pulse that must be longer than that is centred on it. */
export function pulseFor({ along, across, speedMps }: Passage, seenAtMs: number, setup: ModbusEjectorSetup): Pulse {
  const [back, front] = along;
  const middleMs = seenAtMs + (setup.distanceMm - (back + front) / 2) / speedMps - setup.valveDelayMs;
  const halfMs = Math.max(setup.minPulseMs, (front - back) / speedMps) / 2;
  return { lanes: lanesUnder(across, setup), startMs: middleMs - halfMs, endMs: middleMs + halfMs };
}

export function isTooLate({ startMs, endMs }: Pulse, nowMs: number, maxLateMs: number): boolean {
  return nowMs > startMs + maxLateMs || nowMs >= endMs;
}
