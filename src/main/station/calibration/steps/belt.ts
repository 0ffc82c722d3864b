import { fail, problem, ProblemError } from '#shared/problem.ts';
import { beltSpeedSchema, hzPerMpsSchema } from '#shared/rig/belt.ts';
import { asPercent, demandPicture, exposeRoughly } from '../brightness.ts';
import type { Draft } from '../draft.ts';
import type { Stand } from '../stand.ts';
import { BELT_LEVEL } from './geometry.ts';

const WORKING_BLUR_PX = 6;
/** Two measurements this close mean that the drive has finished its ramp. */
const STEADY_WITHIN = 0.004;
const MAX_MEASUREMENTS = 20;
const MAX_BLIND_MEASUREMENTS = 4;
/** A drive that seems further out than this is more likely a wrong scale, and is not sped up to match. */
const MAX_CORRECTION = 4;

async function steadySpeedMps(stand: Stand, draft: Draft): Promise<number> {
  let [beforeMps, blind] = [0, 0];
  for (let count = 0; count < MAX_MEASUREMENTS; count++) {
    const travel = await stand.measure((frames) => frames.measureTravel());
    const belt = stand.devices.belt.state;
    if (!belt.running) throw new ProblemError(belt.problem ?? problem('beltStepStopped'));
    if (!travel) {
      if (++blind === MAX_BLIND_MEASUREMENTS) stand.halt('beltSpeed', 0, problem('beltNotSeenMoving'));
      continue;
    }
    const speedMps = (travel.pxPerFrame * draft.mmPerPixel) / 1000 / stand.framePeriodS;
    stand.result.curve = { kind: 'match', points: travel.matches };
    draft.beltDirection = stand.result.direction = travel.direction;
    if (Math.abs(beforeMps / speedMps - 1) < STEADY_WITHIN) return speedMps;
    beforeMps = speedMps;
  }
  return stand.halt('beltSpeed', beforeMps, problem('beltUnsteady'));
}

async function measureRunning(stand: Stand, draft: Draft, wantedMps: number): Promise<void> {
  const { devices } = stand;
  const longestUs = (WORKING_BLUR_PX * 1000 * draft.mmPerPixel) / wantedMps;
  demandPicture(stand, await exposeRoughly(stand, { level: BELT_LEVEL }, longestUs));
  const firstMps = await steadySpeedMps(stand, draft);
  const ratio = wantedMps / firstMps;
  if (devices.hzPerMps === undefined) {
    const advice = problem('turnBeltKnob', { percent: asPercent(ratio) });
    if (!beltSpeedSchema.safeParse(firstMps).success) stand.halt('beltSpeed', firstMps, advice);
    draft.beltSpeedMps = Number(firstMps.toPrecision(3));
    stand.record('beltSpeed', firstMps);
    stand.record('knobError', 1 / ratio - 1, advice);
    return;
  }
  const hzPerMps = Number((devices.hzPerMps * ratio).toPrecision(4));
  if (Math.max(ratio, 1 / ratio) > MAX_CORRECTION || !hzPerMpsSchema.safeParse(hzPerMps).success) {
    stand.halt('beltSpeed', firstMps, problem('driveFarOut', { hzPerMps }));
  }
  devices.hzPerMps = hzPerMps;
  await devices.belt.setSpeed(wantedMps);
  const speedMps = await steadySpeedMps(stand, draft);
  draft.beltSpeedMps = wantedMps;
  stand.record('beltSpeed', speedMps);
  stand.record('beltError', speedMps / wantedMps - 1, problem('beltUnsteady'));
  stand.record('hzPerMps', hzPerMps);
}

/** Nothing is awaited before the start, so that a Stop sent after the request always comes after the start. */
export async function belt(stand: Stand, draft: Draft, wantedMps: number): Promise<void> {
  if (stand.devices.frameState.camera.condition !== 'ready') fail('cameraLost');
  try {
    await stand.devices.belt.start(wantedMps);
    await measureRunning(stand, draft, wantedMps);
  } finally {
    await stand.devices.belt.stop();
  }
}
