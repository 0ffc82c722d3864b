import { onTestFinished } from 'vitest';
import { Correction } from '#core/calibration/correction.ts';
import { Frame } from '#core/frames/frame.ts';
import { cropAbout } from '#core/frames/pictures.ts';
import { randomBetween, seededRandom } from '#core/random.ts';
import { openSimulatedCamera } from '#rig/simulator/camera.ts';
import { SimulatedWorld } from '#rig/simulator/world.ts';
import { Supervisor } from '#station/hosting/supervisor.ts';
import { type Step, STEPS } from '#shared/calibration/procedure.ts';
import type { Profile } from '#shared/calibration/profile.ts';
import type { Call } from '#shared/contract/index.ts';
import { SIMULATED_HZ_PER_MPS, simulatorSetupSchema } from '#shared/rig/simulator.ts';
import { newProjectPath } from '../support/pictures.ts';
import { trueLumps } from '../rig/simulator/truth.ts';
import { mean } from '../rig/simulator/rig.ts';

/** Just large enough for the target. */
export const SMALL = { clock: 'stepped', sensorWidthPx: 880, sensorHeightPx: 800, mmPerPixel: 0.13 };

/** A rig whose flaws, and whose true scale, its settings say nothing of. */
function flawedRig(seed: number, size: object = {}) {
  const random = seededRandom(seed, 7);
  const between = (low: number, high: number) => randomBetween(low, high, random);
  const oneOf = <Item>(...items: Item[]) => items[Math.floor(between(0, items.length))];
  const bayerOrder = oneOf('bayerRG8', 'bayerGR8', 'bayerGB8', 'bayerBG8');
  return {
    simulator: {
      ...SMALL,
      sensorWidthPx: 1224,
      sensorHeightPx: 1024,
      ...size,
      seed,
      bayerOrder,
      mmPerPixel: between(0.09, 0.135),
      beltDirection: oneOf('right', 'left', 'down', 'up'),
      beltSpeedError: between(-0.3, 0.3),
      beltDirt: between(0, 1),
      lampPower: between(0.75, 2.5),
      blackLevel: between(0, 6),
      vignetting: between(0, 0.4),
      unevenLights: between(-0.2, 0.2),
      flicker: between(0, 0.008),
      warmUpDrift: between(0, 0.03),
      defocusPx: between(0, 2),
      colourCast: { red: between(0.6, 1.5), blue: between(0.6, 1.5) },
      lensDustSpots: oneOf(0, 1, 3, 6),
    },
    imaging: {
      exposureUs: Math.round(10 ** between(1.5, 4)),
      gainDb: Math.round(between(0, 15)),
      pixelFormat: oneOf(bayerOrder, bayerOrder, bayerOrder, 'mono8', 'rgb8'),
    },
    lightLevels: [Math.round(between(0, 255)), Math.round(between(0, 255))],
    beltSpeedMps: Number(between(0.05, 0.6).toFixed(2)),
  };
}

export async function openStation(rig: { file?: string; settings?: object }, path = newProjectPath()) {
  const supervisor = new Supervisor({ restarts: false });
  onTestFinished(() => supervisor.close());
  const { call } = supervisor;
  await call('project.open', { path, create: true });
  await call('rig.connect', rig);
  return { supervisor, call, path, state: async () => (await call('rig.state'))! };
}

export async function measure(call: Call, step: Step) {
  if (step !== 'belt') return call('calibration.measure', { step });
  return call('calibration.startBelt', { speedMps: (await call('rig.state'))!.settings.beltSpeedMps });
}

/** Walks the steps up to the first failed check, and returns the checks that failed. */
export async function walk(call: Call, steps = STEPS) {
  await call('calibration.begin');
  for (const step of steps) {
    const failed = (await measure(call, step)).checks.filter(({ passed }) => !passed);
    if (failed.length > 0) return failed;
  }
  return [];
}

/** How good a profile really is, from the simulator's hidden settings and from corrected crops of a rig of our own. */
export function truthOf(profile: Profile, simulator: object, lumpCount: number) {
  const { imaging, lightLevels, beltSpeedMps, mmPerPixel, hzPerMps } = profile.settings;
  const world = new SimulatedWorld(simulatorSetupSchema.parse(simulator));
  const { setup } = world;
  const [camera, frame, correction] = [openSimulatedCamera(world), new Frame(), new Correction(profile)];
  camera.apply(imaging);
  world.change({ firstLight: lightLevels[0], secondLight: lightLevels[1] });
  world.step(20);
  frame.correct = (crop, corner) => correction.applyTo(crop, corner);
  const shoot = (subject: 'greyCard' | 'coal') => (world.show(subject), frame.describe(camera.grab(frame.bytes, 0)!));

  // Squares of 50 pixels, all over the frame.
  shoot('greyCard');
  const patches: number[] = [];
  for (let yPx = 100; yPx < frame.heightPx + 100; yPx += 200) {
    for (let xPx = 100; xPx < frame.widthPx + 100; xPx += 200) {
      const sums = new Float64Array(16);
      const { pixels } = cropAbout(frame, { xPx, yPx });
      for (let at = 0; at < 40_000; at++) {
        const level = 0.299 * pixels[3 * at] + 0.587 * pixels[3 * at + 1] + 0.114 * pixels[3 * at + 2];
        sums[4 * Math.floor(at / 10_000) + Math.floor((at % 200) / 50)] += level / 2500;
      }
      patches.push(...sums);
    }
  }
  const level = mean(patches);

  const clipped = Array.from({ length: lumpCount }, () => {
    shoot('coal');
    const [{ xPx, yPx, edge }] = trueLumps(world);
    // The middle, and four places a third of the way to the edge.
    const places = [0, 64, 128, 192].map((at) => ({
      xPx: (2 * xPx + edge[at].x) / 3,
      yPx: (2 * yPx + edge[at].y) / 3,
    }));
    return [{ xPx, yPx }, ...places].map((place) => {
      const { pixels } = cropAbout(frame, place);
      let count = 0;
      for (let at = 0; at < pixels.length; at += 3)
        count += Number(Math.max(pixels[at], pixels[at + 1], pixels[at + 2]) === 255);
      return count / 40_000;
    });
  });
  const trueMps = ((beltSpeedMps * hzPerMps!) / SIMULATED_HZ_PER_MPS) * (1 + setup.beltSpeedError);
  return {
    greyError: Math.abs(level / profile.checks.find(({ name }) => name === 'greyTarget')!.value - 1),
    unevenness: Math.max(...patches.map((patch) => Math.abs(patch / level - 1))),
    scaleError: Math.abs(mmPerPixel / setup.mmPerPixel - 1),
    speedError: Math.abs(trueMps / beltSpeedMps - 1),
    blurPx: (imaging.exposureUs * trueMps) / 1000 / setup.mmPerPixel,
    clippedShare: mean(clipped.flat()),
    wrongDirection: Number(profile.beltDirection !== setup.beltDirection),
  };
}

export const TRUTH_LIMITS = {
  greyError: 0.02,
  unevenness: 0.03,
  scaleError: 0.01,
  speedError: 0.01,
  blurPx: 1,
  clippedShare: 0.005,
  wrongDirection: 0,
};

export async function calibrateFlawed(seed: number, lumpCount: number, size?: object) {
  const settings = flawedRig(seed, size);
  const { call, supervisor } = await openStation({ settings });
  const failed = await walk(call);
  const profile = failed.length === 0 && ((await call('calibration.save', { name: 'A' })) as Profile);
  await supervisor.close();
  return { failed, truth: profile ? truthOf(profile, settings.simulator, lumpCount) : undefined };
}
