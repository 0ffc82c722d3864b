import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Judge } from '#core/trust/judge.ts';
import type { OpenCamera } from '#rig/camera/camera.ts';
import { link } from '#shared/link.ts';
import type { PreviewView, WatchOptions } from '#shared/rig/frames.ts';
import type { RigSettings } from '#shared/rig/settings.ts';
import { meterOn } from '../calibration/meter.ts';
import { threadChannel } from '../entries.ts';
import { type FrameListener, FrameLoop } from '../frames/frame-loop.ts';
import type { DeciderListener } from '../line/decider.ts';
import { favourThisThread } from '../priority.ts';

export interface FrameWorkerData {
  settings: RigSettings;
  simulatorMemory?: SharedArrayBuffer;
}

/** Loads only the driver in use. */
async function cameraOpener({ settings, simulatorMemory }: FrameWorkerData): Promise<OpenCamera> {
  const { camera } = settings;
  switch (camera.driver) {
    case 'simulated': {
      const { SimulatedWorld } = await import('#rig/simulator/world.ts');
      const { openSimulatedCamera } = await import('#rig/simulator/camera.ts');
      const world = new SimulatedWorld(settings.simulator, simulatorMemory);
      return () => openSimulatedCamera(world);
    }
    case 'mvs': {
      const { openMvsCamera } = await import('#rig/camera/mvs/camera.ts');
      return () => openMvsCamera(camera);
    }
    case 'replay': {
      const { openReplayCamera } = await import('#rig/camera/replay.ts');
      const codec = await import('#formats/image.ts');
      return () => openReplayCamera(camera, codec);
    }
  }
}

favourThisThread();
const data = workerData as FrameWorkerData;
const loop = new FrameLoop(await cameraOpener(data), data.settings.imaging, {
  onState: (state) => void station.onState.asEvent(state),
  onFinding: (finding) => void station.onFinding.asEvent(finding),
});

const functions = {
  applyCamera: loop.applyCamera.bind(loop),
  wantCamera: loop.wantCamera.bind(loop),
  setCorrection: loop.setCorrection.bind(loop),
  ...meterOn(loop),
  fireSoftwareTrigger: loop.fireSoftwareTrigger.bind(loop),
  preview: (view: PreviewView) => loop.untilSpare().then(() => loop.preview(view)),
  cropNow: loop.cropNow.bind(loop),
  beginWatching: loop.beginWatching.bind(loop),
  endWatching: loop.endWatching.bind(loop),
  rehearse: async (judge: Judge) => (await import('../line/rehearsal.ts')).rehearse(judge),
  async beginDeciding(judge: Judge, options: WatchOptions): Promise<void> {
    const { Decider } = await import('../line/decider.ts');
    const decider = new Decider(judge, options.mmPerPixel, {
      onJudged: (lump) => void station.onJudged.asEvent(lump),
      onPaceChanged: () => void station.onPaceChanged.asEvent(),
    });
    loop.beginWatching(options, decider);
  },
  close: loop.close.bind(loop),
  // The library allows only one thread to list cameras.
  listCameras: async (libraryPath: string) => (await import('#rig/camera/mvs/camera.ts')).listMvsCameras(libraryPath),
};
export type FrameWorker = typeof functions;

const station = link<FrameListener & DeciderListener>(functions, threadChannel(parentPort as MessagePort));
