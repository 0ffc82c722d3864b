import { z } from 'zod';
import { DIRECTIONS, hzPerMpsSchema } from './belt.ts';
import { PIXEL_FORMATS } from './camera.ts';

export const SIMULATED_FAULTS = [
  'cameraUnplugged',
  'droppedFrames',
  'lensCovered',
  'lightDead',
  'lightsDimmed',
  'lightsSilent',
  'driveFault',
] as const;
export type SimulatedFault = (typeof SIMULATED_FAULTS)[number];

/** The frequency at which the simulated drive gives 1 m/s, but for `beltSpeedError`. */
export const SIMULATED_HZ_PER_MPS = 50;

const share = z.number().min(0).max(1);
const sensorSidePx = z.int().min(64).max(4096).multipleOf(4);
const colourResponse = z.number().min(0.25).max(4).default(1);

/** Each field is explained in docs/simulator.md. */
export const simulatorSetupSchema = z.strictObject({
  seed: z.int32().min(0).default(1),
  /** A `stepped` clock stands still, except that each grab moves it on by one frame. */
  clock: z.enum(['real', 'stepped']).default('real'),
  sensorWidthPx: sensorSidePx.default(2448),
  sensorHeightPx: sensorSidePx.default(2048),
  mmPerPixel: z.number().min(0.05).max(1).default(0.1),
  bayerOrder: z.enum(PIXEL_FORMATS).exclude(['mono8', 'rgb8']).default('bayerRG8'),
  beltDirection: z.enum(DIRECTIONS).default('right'),
  lumpsPerSecond: z.number().min(0.01).max(50).default(1.25),
  foreignShare: share.default(0),
  hzPerMps: hzPerMpsSchema.default(SIMULATED_HZ_PER_MPS),
  faults: z.array(z.enum(SIMULATED_FAULTS)).max(SIMULATED_FAULTS.length).default([]),

  lampPower: z.number().min(0.05).max(20).default(1),
  blackLevel: z.number().min(0).max(32).default(0),
  vignetting: z.number().min(0).max(0.9).default(0.12),
  unevenLights: z.number().min(-0.9).max(0.9).default(0.03),
  flicker: share.default(0.003),
  warmUpDrift: z.number().min(0).max(0.9).default(0.01),
  defocusPx: z.number().min(0).max(64).default(0),
  colourCast: z.strictObject({ red: colourResponse, blue: colourResponse }).prefault({}),
  beltDirt: share.default(0.4),
  lensDustSpots: z.int().min(0).max(50).default(0),
  beltSpeedError: z.number().min(-0.5).max(0.5).default(0),
  touchingShare: share.default(0),
  overEdgeShare: share.default(0),
  tooSmallShare: share.default(0),
});
export type SimulatorSetup = z.infer<typeof simulatorSetupSchema>;
