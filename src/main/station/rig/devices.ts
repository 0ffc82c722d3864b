import { Worker } from 'node:worker_threads';
import type { Belt } from '#rig/belt/belt.ts';
import { BeltController } from '#rig/belt/controller.ts';
import { openBelt } from '#rig/belt/open.ts';
import { EjectorController } from '#rig/ejector/controller.ts';
import { LightsController } from '#rig/lights/controller.ts';
import { openLights } from '#rig/lights/open.ts';
import { LuxController } from '#rig/lux/controller.ts';
import { openLuxSensor } from '#rig/lux/open.ts';
import { simulatedBelt } from '#rig/simulator/belt.ts';
import { simulatedLights } from '#rig/simulator/lights.ts';
import { SimulatedWorld } from '#rig/simulator/world.ts';
import { link, type Link } from '#shared/link.ts';
import { attempt, problem, ProblemError } from '#shared/problem.ts';
import type { Finding, FrameState } from '#shared/rig/frames.ts';
import type { RigSettings } from '#shared/rig/settings.ts';
import { SIMULATED_HZ_PER_MPS } from '#shared/rig/simulator.ts';
import { entryPath, threadChannel, WORKER_LIMITS } from '../entries.ts';
import type { FrameListener } from '../frames/frame-loop.ts';
import type { DeciderListener } from '../line/decider.ts';
import type { FrameWorker, FrameWorkerData } from './frame-worker.ts';

export interface DeviceListener extends DeciderListener {
  onChange(): void;
  onFinding(finding: Finding): void;
}

export async function pinCameraLibrary(libraryPath: string): Promise<void> {
  const { pinMvsLibrary } = await import('#rig/camera/mvs/camera.ts');
  pinMvsLibrary({ driver: 'mvs', serialNumber: '', libraryPath });
}

/** A belt whose drive runs `scale()` times as fast as it was opened for, so that calibration needs no reconnection. */
function scaled(belt: Belt, scale: () => number): Belt {
  return {
    start: (speedMps, cancelled) => belt.start(speedMps * scale(), cancelled),
    setSpeed: (speedMps) => belt.setSpeed(speedMps * scale()),
    stop: () => belt.stop(),
    read: async () => {
      const reading = await belt.read();
      return { ...reading, speedMps: reading.speedMps / scale() };
    },
    close: () => belt.close(),
  };
}

/** The devices of one rig, connected. Lights and belt live on this thread, and the camera in the frame worker. */
export class Devices {
  readonly world: SimulatedWorld;
  readonly lights: LightsController;
  readonly belt: BeltController;
  readonly lux?: LuxController;
  readonly ejector?: EjectorController;
  readonly frames: Link<FrameWorker>;
  frameState: FrameState = {
    camera: { condition: 'connecting', frames: 0, droppedFrames: 0, deliveredFps: 0 },
    watch: 'off',
  };
  /** The drive's frequency for each m/s; none for a belt with its own knob. */
  hzPerMps?: number;
  readonly #worker: Worker;
  readonly #cameraSettled = Promise.withResolvers<undefined>();

  constructor(
    readonly setup: RigSettings,
    listener: DeviceListener,
  ) {
    const { lights, belt, lux, ejector } = setup;
    this.useDriveOf(setup);
    const openedHzPerMps = belt.driver === 'modbus' ? belt.hzPerMps : SIMULATED_HZ_PER_MPS;
    const driveScale = (): number => (this.hzPerMps ?? openedHzPerMps) / openedHzPerMps;
    const world = (this.world = new SimulatedWorld(setup.simulator));
    const onChange = (): void => {
      // A simulated camera shows what real lights and a real belt do.
      const [firstLight, secondLight] = this.lights.state.levels ?? [0, 0];
      if (lights.driver !== 'simulated') world.change({ firstLight, secondLight });
      if (belt.driver !== 'simulated') world.change({ driveMps: this.belt.state.speedMps * driveScale() });
      listener.onChange();
    };
    this.lights = new LightsController(
      async () => (lights.driver === 'simulated' ? simulatedLights(world) : await openLights(lights)),
      setup.lightLevels,
      onChange,
    );
    this.belt = new BeltController(
      async () => scaled(belt.driver === 'simulated' ? simulatedBelt(world) : await openBelt(belt), driveScale),
      onChange,
    );
    if (lux.driver !== 'none') this.lux = new LuxController(() => openLuxSensor(lux), onChange);
    if (ejector.driver !== 'none') this.ejector = new EjectorController(ejector, onChange);

    // Nothing listens for this worker's errors: they end the station, whose supervisor then stops the belt.
    const workerData: FrameWorkerData = { settings: setup, simulatorMemory: world.memory };
    this.#worker = new Worker(entryPath('main/frame-worker.js'), { workerData, resourceLimits: WORKER_LIMITS });
    const frameListener: FrameListener & DeciderListener = {
      ...listener,
      onState: (state) => {
        this.frameState = state;
        if (state.camera.condition !== 'connecting') this.#cameraSettled.resolve(undefined);
        listener.onChange();
      },
    };
    this.frames = link<FrameWorker>(frameListener, threadChannel(this.#worker));
  }

  /** The sensor's reading. A simulated rig has a meter to hand. */
  get measuredLux(): number | undefined {
    return this.lux?.state.lux ?? (this.setup.camera.driver === 'simulated' ? this.world.lux() : undefined);
  }

  useDriveOf({ belt, simulator }: RigSettings): void {
    if (belt.driver !== 'manual') this.hzPerMps = belt.driver === 'modbus' ? belt.hzPerMps : simulator.hzPerMps;
  }

  /** Each device's first attempt to connect is over. */
  async settled(): Promise<void> {
    const others = [this.lights, this.belt, this.lux, this.ejector].map(async (device) => device?.settled());
    await Promise.all([this.#cameraSettled.promise, ...others]);
  }

  /** The belt first. Rejects, with everything closed, if the belt did not confirm its stop. */
  async close(): Promise<void> {
    try {
      await this.belt.close();
    } finally {
      const others = [this.ejector, this.lights, this.lux, this.frames];
      await Promise.all(others.map((device) => attempt(() => device?.close())));
      this.frames.$close(new ProblemError(problem('noRig')));
      await this.#worker.terminate();
    }
  }
}
