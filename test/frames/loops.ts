import type { z } from 'zod';
import type { Camera, FrameInfo, OpenCamera } from '#rig/camera/camera.ts';
import { openSimulatedCamera } from '#rig/simulator/camera.ts';
import { SimulatedWorld } from '#rig/simulator/world.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import type { Finding, FrameState } from '#shared/rig/frames.ts';
import { simulatorSetupSchema } from '#shared/rig/simulator.ts';
import { FrameLoop } from '#station/frames/frame-loop.ts';
import { onTestFinished } from 'vitest';
import { trueLumps } from '../rig/simulator/truth.ts';

export const WHOLE_VIEW = { zoom: 1, centreX: 0.5, centreY: 0.5, markClipping: false };

/** A frame loop that is closed after the test. `until` looks between every two frames. */
export function startLoop(
  open: OpenCamera,
  wanted: Partial<CameraSettings> = {},
  onFinding?: (found: Finding) => void,
) {
  const states: FrameState[] = [];
  const findings: Finding[] = [];
  const loop = new FrameLoop(open, wanted, {
    onState: (state) => states.push(state),
    onFinding: onFinding ?? ((finding) => findings.push(finding)),
  });
  onTestFinished(() => loop.close());
  const until = async (isDone: () => unknown) => {
    while (!isDone()) await new Promise(setImmediate);
  };
  const watch = async (mmPerPixel = 0.1) => {
    loop.beginWatching({ mmPerPixel, minLumpMm: 25 });
    await until(() => states.at(-1)!.watch !== 'learning');
  };
  return { loop, states, findings, until, watch };
}

/** The camera, with its `grab` replaced. */
function withGrab(camera: Camera, grab: Camera['grab']): Camera {
  return {
    description: camera.description,
    apply: (settings) => camera.apply(settings),
    fireSoftwareTrigger: () => camera.fireSoftwareTrigger(),
    close: () => camera.close(),
    grab,
  };
}

/** A frame loop on a stepped simulator, with each finding checked against the true lumps of its frame. */
export function simulatedLoop(setup: z.input<typeof simulatorSetupSchema>, wanted: Partial<CameraSettings> = {}) {
  const world = new SimulatedWorld(simulatorSetupSchema.parse({ clock: 'stepped', ...setup }));
  const timesS = new Map<FrameInfo['frameNumber'], number>();
  const counts = { frames: 0, cameraCpuUs: 0 };
  const open = () => {
    const camera = openSimulatedCamera(world);
    return withGrab(camera, (target, timeoutMs) => {
      const before = process.threadCpuUsage();
      const info = camera.grab(target, timeoutMs);
      const { user, system } = process.threadCpuUsage(before);
      counts.frames++;
      counts.cameraCpuUs += user + system;
      if (info) timesS.set(info.frameNumber, world.nowS());
      return info;
    });
  };
  const judge = (finding: Finding) => {
    const { region } = finding.settings;
    const { xPx, yPx } = finding.verdict === 'accepted' ? finding.cropCentre : finding.centre;
    const [x, y] = [xPx + region.xPx, yPx + region.yPx];
    const lump = trueLumps(world, timesS.get(finding.frameNumber)).find(({ covers }) => covers(x, y));
    const rim = [-100, -50, 0, 50, 100].flatMap((dx, _, all) => all.map((dy) => lump?.covers(x + dx, y + dy)));
    const { verdict, lengthMm, lumpNumber } = finding;
    const isPure = verdict !== 'accepted' || rim.every(Boolean);
    return { verdict, lengthMm, lumpNumber, isPure, serial: lump?.serial, lie: lump?.lie, sizeMm: lump?.sizeMm };
  };
  const results: ReturnType<typeof judge>[] = [];
  const started = startLoop(open, wanted, (finding) => results.push(judge(finding)));
  const runFrames = (count: number) => {
    const last = counts.frames + count;
    return started.until(() => counts.frames >= last);
  };
  /** Runs until the lump with this serial number has come and gone. */
  const runPast = async (serial: number) => {
    await started.until(() => world.sceneAt(world.nowS()).lumps.some((lump) => lump.serial === serial));
    await started.until(() => world.sceneAt(world.nowS()).lumps.length === 0);
    started.loop.endWatching();
  };
  return { ...started, world, counts, results, runFrames, runPast };
}
