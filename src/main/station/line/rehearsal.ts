import type { Judge } from '#core/trust/judge.ts';
import { openSimulatedCamera } from '#rig/simulator/camera.ts';
import { SimulatedWorld } from '#rig/simulator/world.ts';
import { simulatorSetupSchema } from '#shared/rig/simulator.ts';
import { FrameLoop } from '../frames/frame-loop.ts';
import { Decider } from './decider.ts';

const SCENE = { clock: 'stepped', sensorWidthPx: 1024, sensorHeightPx: 768, mmPerPixel: 0.16, lumpsPerSecond: 30 };
const IMAGING = { exposureUs: 100, gainDb: 14 };
const SPEED_MPS = 2.2;
const LUMPS = 24;
/** On the scene's own clock. */
const LONGEST_S = 2.5;

/** Decides on a few simulated lumps that nobody hears of. Code runs several times slower the first time through. */
export function rehearse(judge: Judge): Promise<void> {
  const world = new SimulatedWorld(simulatorSetupSchema.parse(SCENE));
  const { mmPerPixel } = SCENE;
  const ignore = (): void => undefined;
  const loop = new FrameLoop(() => openSimulatedCamera(world), IMAGING, { onState: ignore, onFinding: ignore });
  world.change({ driveMps: SPEED_MPS });
  return new Promise((resolve) => {
    let [lumps, isPoured] = [0, false];
    const decider = new Decider(judge, mmPerPixel, { onJudged: () => lumps++, onPaceChanged: ignore });
    loop.beginWatching({ mmPerPixel, minLumpMm: 0 }, decider);
    const watching = setInterval(() => {
      if (!isPoured && decider.speedMps) world.pour('mixed', LUMPS);
      isPoured ||= Boolean(decider.speedMps);
      if (lumps < LUMPS && world.nowS() < LONGEST_S) return;
      clearInterval(watching);
      loop.close();
      resolve();
    });
  });
}
