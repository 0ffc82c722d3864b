import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { listSerialPorts } from '#rig/links/serial.ts';
import type { SimulatedWorld } from '#rig/simulator/world.ts';
import type { Handlers } from '#shared/contract/call.ts';
import type { Emit } from '#shared/contract/index.ts';
import { rigCalls } from '#shared/contract/rig.ts';
import type { Link } from '#shared/link.ts';
import { attempt, fail } from '#shared/problem.ts';
import { refuseSharedPorts } from '#shared/rig/link.ts';
import { type RigSettings, rigSettingsSchema, type RigState } from '#shared/rig/settings.ts';
import { calibrationHandlers } from '../calibration/handlers.ts';
import { type Dispatch, dispatcher } from '../dispatch.ts';
import { lineHandlers } from '../line/handlers.ts';
import type { ProjectWorker } from '../project/worker.ts';
import { pinCameraLibrary } from './devices.ts';
import { Rig } from './rig.ts';

/** A dragged slider saves once. */
const SAVE_AFTER_MS = 500;

/** Answers the calls that touch a device. It runs on the station's main thread, so it does nothing slow. */
export class RigService {
  readonly dispatch: Dispatch;
  readonly #oneAtATime = pLimit(1);
  #rig?: Rig;
  #savedSettings?: RigSettings;
  #saveTimer?: NodeJS.Timeout;
  #hasProject = false;
  #wasGivenSettings = false;
  /** The rig whose profile the open project knows of. */
  #sharing?: { rig: Rig; done: Promise<void> };

  constructor(
    private readonly project: Link<ProjectWorker>,
    private readonly emit: Emit,
  ) {
    this.dispatch = dispatcher(rigCalls, this.#handlers());
  }

  /** Fails if the rig is doing something that will be stored in the open project. */
  refuseWhileBusy(): void {
    if (this.#isCapturing) fail('trayRunning');
    if (this.#rig?.line?.isOpen) fail('lineRunning');
    this.#rig?.refuseWhileCalibrating();
  }

  /** Known here so that a tray's start waits on nothing: a Stop sent after it must not arrive before it. */
  set hasProject(hasProject: boolean) {
    this.#hasProject = hasProject;
    this.#sharing = undefined;
  }

  /** Once for each rig and project: the rig's profile goes into the project, or else the project's onto the rig. */
  shareProfile(): Promise<void> | undefined {
    const rig = this.#rig;
    const camera = rig?.devices.frameState.camera.description;
    if (!rig || !camera || !this.#hasProject) return undefined;
    const share = async (): Promise<void> => {
      const { calibration } = rig;
      if (calibration.inForce) return this.project.putInForce(calibration.inForce);
      const stored = await this.project.inForce(camera.serialNumber);
      // A rig without a settings file has no settings of its own to keep.
      if (stored) await (rig.file || this.#wasGivenSettings ? calibration.adopt(stored) : calibration.apply(stored));
    };
    if (this.#sharing?.rig !== rig) this.#sharing = { rig, done: this.#orNotice(() => Promise.resolve().then(share)) };
    return this.#sharing.done;
  }

  close(): Promise<void> {
    return this.#oneAtATime(() => this.#disconnect());
  }

  get #isCapturing(): boolean {
    return this.#rig?.state.tray?.isOpen ?? false;
  }

  get #connected(): Rig {
    return this.#rig ?? fail('noRig');
  }

  get #capturing(): Rig {
    return this.#hasProject ? this.#connected : fail('noProjectOpen');
  }

  get #world(): SimulatedWorld {
    return this.#connected.settings.camera.driver === 'simulated'
      ? this.#connected.devices.world
      : fail('notSimulated');
  }

  async #connect(file: string | undefined, given: RigSettings | undefined): Promise<RigState> {
    const belt = this.#rig?.state.belt;
    this.#rig?.refuseWhileCalibrating();
    if (this.#rig?.line?.isOpen) fail('lineRunning');
    if (this.#isCapturing || (belt?.running && belt.condition === 'ready')) fail('rigBusy');
    const settings = given ?? (file ? await this.project.readRigFile(file) : rigSettingsSchema.parse({}));
    refuseSharedPorts([settings.lights, settings.belt, settings.lux, settings.ejector]);
    await this.#save();
    if (file && given) await this.project.writeRigFile(file, given);
    await this.#orNotice(() => this.#disconnect());
    if (settings.camera.driver === 'mvs') await pinCameraLibrary(settings.camera.libraryPath);

    const rig = new Rig(settings, file, this.project, () => this.#announce());
    [this.#rig, this.#savedSettings] = [rig, settings];
    this.#wasGivenSettings = given !== undefined;
    this.#announce();
    await rig.devices.settled();
    await this.shareProfile();
    return rig.state;
  }

  async #disconnect(): Promise<void> {
    const [rig, saving] = [this.#rig, this.#save()];
    this.#rig = undefined;
    await Promise.all([rig?.close(), saving]).finally(() => this.#announce());
  }

  #announce(): void {
    this.emit('rig', this.#rig?.state ?? null);
    void this.shareProfile();
    if (this.#rig?.settings !== this.#savedSettings)
      this.#saveTimer ??= setTimeout(() => void this.#save(), SAVE_AFTER_MS);
  }

  async #save(): Promise<void> {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    const { file, settings } = this.#rig ?? {};
    if (settings === this.#savedSettings) return;
    this.#savedSettings = settings;
    if (file && settings) await this.#orNotice(() => this.project.writeRigFile(file, settings));
  }

  async #orNotice(work: () => Promise<void>): Promise<void> {
    const outcome = await attempt(work);
    if ('problem' in outcome) this.emit('notice', outcome.problem);
  }

  #handlers(): Handlers<typeof rigCalls> {
    return {
      'rig.connect': ({ file, settings }) => this.#oneAtATime(() => this.#connect(file && resolve(file), settings)),
      'rig.disconnect': () => this.close(),
      'rig.state': () => this.#rig?.state ?? null,
      'rig.listPorts': () => listSerialPorts(),
      'rig.listCameras': async ({ libraryPath }) => {
        await pinCameraLibrary(libraryPath);
        return this.#connected.devices.frames.listCameras(libraryPath);
      },
      'rig.setCamera': (imaging) => this.#connected.setCamera(imaging),
      'rig.trigger': () => this.#connected.devices.frames.fireSoftwareTrigger(),
      'rig.setLights': ({ levels }) => this.#connected.setLights(levels),
      'rig.setBeltSpeed': ({ speedMps }) => this.#connected.setBeltSpeed(speedMps),
      'rig.startBelt': () => this.#connected.startBelt(),
      'rig.stop': () => this.#rig?.stop(),
      'rig.preview': async (view) => (await this.#rig?.devices.frames.preview(view)) ?? null,

      'capture.crop': ({ label, notes }) => this.#capturing.cropNow(label, notes),
      'capture.startTray': (request) => this.#capturing.startTray(request),
      'capture.finishTray': () => this.#rig?.finishTray(),

      ...calibrationHandlers(
        this.project,
        () => this.#capturing,
        () => this.#rig,
      ),

      ...lineHandlers(() => this.#rig, this.emit),

      'simulator.place': ({ material }) => (this.#isCapturing ? fail('trayRunning') : this.#world.place(material)),
      'simulator.setFault': ({ fault, active }) => {
        this.#world.setFault(fault, active);
        this.#announce();
      },
    };
  }
}
