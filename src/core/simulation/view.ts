import type { SimulatorSetup } from '#shared/rig/simulator.ts';

/** How the belt lies in the picture. */
export interface BeltView {
  runsAlongX: boolean;
  /** 1 if the belt moves towards higher pixel numbers, otherwise -1. */
  sign: number;
  lengthMm: number;
  widthMm: number;
}

export function beltView({ beltDirection, sensorWidthPx, sensorHeightPx, mmPerPixel }: SimulatorSetup): BeltView {
  const runsAlongX = beltDirection === 'right' || beltDirection === 'left';
  return {
    runsAlongX,
    sign: beltDirection === 'right' || beltDirection === 'down' ? 1 : -1,
    lengthMm: (runsAlongX ? sensorWidthPx : sensorHeightPx) * mmPerPixel,
    widthMm: (runsAlongX ? sensorHeightPx : sensorWidthPx) * mmPerPixel,
  };
}
