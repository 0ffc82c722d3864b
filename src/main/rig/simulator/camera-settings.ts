import { clamp } from '#shared/arithmetic.ts';
import type { CameraDescription, CameraSettings } from '#shared/rig/camera.ts';
import { PIXEL_FORMATS } from '#shared/rig/camera.ts';
import type { Range } from '#shared/rig/device.ts';
import type { SimulatorSetup } from '#shared/rig/simulator.ts';

const REGION_STEP_PX = 4;
const MIN_REGION_PX = 32;
const GAIN_STEPS_PER_DB = 10;
const BALANCE_STEPS = 1024;
const BALANCE_RANGE = { min: 1 / 64, max: 16 };

export function describeCamera({ seed, sensorWidthPx, sensorHeightPx }: SimulatorSetup): CameraDescription {
  return {
    model: 'Simulated camera',
    serialNumber: `SIM-${seed}`,
    sensorWidthPx,
    sensorHeightPx,
    exposureUs: { min: 15, max: 10_000_000 },
    gainDb: { min: 0, max: 24 },
    frameRateFps: { min: 0.1, max: 35 },
    pixelFormats: [...PIXEL_FORMATS],
  };
}

export function firstSettings({ sensorWidthPx, sensorHeightPx, bayerOrder }: SimulatorSetup): CameraSettings {
  return {
    exposureUs: 500,
    gainDb: 0,
    whiteBalance: { red: 1, green: 1, blue: 1 },
    region: { xPx: 0, yPx: 0, widthPx: sensorWidthPx, heightPx: sensorHeightPx },
    frameRateFps: 35,
    pixelFormat: bayerOrder,
    trigger: 'off',
  };
}

function nearest(value: number, stepsPerUnit: number, { min, max }: Range): number {
  return clamp(Math.round(value * stepsPerUnit) / stepsPerUnit, min, max);
}

function fitSpan(startPx: number, lengthPx: number, sensorPx: number): number[] {
  const fittedPx = nearest(lengthPx, 1 / REGION_STEP_PX, { min: MIN_REGION_PX, max: sensorPx });
  return [nearest(startPx, 1 / REGION_STEP_PX, { min: 0, max: sensorPx - fittedPx }), fittedPx];
}

/** The nearest settings that the camera's registers can hold. */
export function roundSettings(asked: CameraSettings, camera: CameraDescription): CameraSettings {
  const { whiteBalance, region } = asked;
  const balance = (ratio: number): number => nearest(ratio, BALANCE_STEPS, BALANCE_RANGE);
  const [xPx, widthPx] = fitSpan(region.xPx, region.widthPx, camera.sensorWidthPx);
  const [yPx, heightPx] = fitSpan(region.yPx, region.heightPx, camera.sensorHeightPx);
  return {
    ...asked,
    exposureUs: nearest(asked.exposureUs, 1, camera.exposureUs),
    gainDb: nearest(asked.gainDb, GAIN_STEPS_PER_DB, camera.gainDb),
    whiteBalance: {
      red: balance(whiteBalance.red),
      green: balance(whiteBalance.green),
      blue: balance(whiteBalance.blue),
    },
    region: { xPx, yPx, widthPx, heightPx },
    frameRateFps: nearest(asked.frameRateFps, 100, camera.frameRateFps),
  };
}
