import type { Label } from '#shared/dataset.ts';
import type { Link } from '#shared/link.ts';
import { attempt, fail, type Problem, problem, ProblemError } from '#shared/problem.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import type { LightLevels } from '#shared/rig/lights.ts';
import type { RigSettings, RigState } from '#shared/rig/settings.ts';
import { SIMULATED_FAULTS } from '#shared/rig/simulator.ts';
import { Recorder } from '../capture/recorder.ts';
import { Tray, type TrayRequest } from '../capture/tray.ts';
import type { ProjectWorker } from '../project/worker.ts';
import { Devices } from './devices.ts';

/** The belt's controller answers for the belt's own faults. */
const WATCHED_DEVICES = ['camera', 'lights', 'lux'] as const;

/** One connected rig, and the rules that span its devices. */
export class Rig {
  readonly devices: Devices;
  readonly #recorder: Recorder;
  #tray?: Tray;
  #interruption?: Problem;
  #faultCount = 0;

  constructor(
    public settings: RigSettings,
    readonly file: string | undefined,
    project: Link<ProjectWorker>,
    private readonly onChange: () => void,
  ) {
    this.#recorder = new Recorder(project, () => this.state);
    this.devices = new Devices(settings, {
      onChange: () => this.#follow(),
      onFinding: (finding) => this.#tray?.take(finding),
    });
  }

  get state(): RigState {
    const { frameState, lights, belt, lux, world } = this.devices;
    return {
      file: this.file,
      settings: this.settings,
      camera: frameState.camera,
      watch: frameState.watch,
      watchProblem: frameState.watch === 'off' ? undefined : frameState.problem,
      lights: lights.state,
      belt: belt.state,
      lux: lux?.state,
      tray: this.#tray?.state,
      simulatedFaults: SIMULATED_FAULTS.filter((fault) => world.hasFault(fault)),
      interruption: this.#interruption,
    };
  }

  async setCamera(imaging: Partial<CameraSettings>): Promise<void> {
    await this.devices.frames.applyCamera(imaging);
    this.#remember({ imaging: { ...this.settings.imaging, ...imaging } });
  }

  async setLights(lightLevels: LightLevels): Promise<void> {
    this.#remember({ lightLevels });
    await this.devices.lights.set(lightLevels);
  }

  async setBeltSpeed(beltSpeedMps: number): Promise<void> {
    await this.devices.belt.setSpeed(beltSpeedMps);
    this.#remember({ beltSpeedMps });
  }

  async startBelt(): Promise<void> {
    // A tray's lumps would pass unseen or unlit.
    if (this.#tray?.state.isOpen) this.#refuseFaults();
    this.#interruption = undefined;
    await this.devices.belt.start(this.settings.beltSpeedMps);
  }

  async cropNow(label: Label, notes: string): Promise<void> {
    if (this.#tray?.state.isOpen) fail('trayRunning');
    const pictures = await this.devices.frames.cropNow();
    const stored = await attempt(() => this.#recorder.storeCrop(this.#recorder.manualBatch(notes), label, pictures));
    if ('problem' in stored) {
      await this.#interrupt(stored.problem);
      throw new ProblemError(stored.problem);
    }
    if (!stored.value) fail('cropRepeated');
  }

  async startTray(request: TrayRequest): Promise<void> {
    if (this.#tray?.state.isOpen) fail('trayRunning');
    this.#refuseFaults();
    this.#interruption = undefined;
    this.#tray = new Tray(request, this.devices, this.#recorder, this.onChange);
    await this.#tray.begin(this.settings);
  }

  async finishTray(): Promise<void> {
    await this.#tray?.finish();
  }

  async close(): Promise<void> {
    await this.finishTray();
    await this.devices.close();
  }

  #faults(): Problem[] {
    const { state } = this;
    return WATCHED_DEVICES.flatMap((name) => (state[name]?.condition === 'fault' && state[name].problem) || []);
  }

  #refuseFaults(): void {
    const [fault] = this.#faults();
    if (fault) throw new ProblemError(fault);
  }

  #follow(): void {
    const faults = this.#faults();
    if (faults.length > this.#faultCount) void this.#interrupt(faults[0]);
    this.#faultCount = faults.length;
    this.#tray?.update();
    this.onChange();
  }

  async #interrupt(reason: Problem): Promise<void> {
    if (!this.devices.belt.state.running && !this.#tray?.state.isOpen) return;
    const stop = await attempt(() => this.devices.belt.stop());
    this.#interruption = 'problem' in stop ? stop.problem : problem('beltStoppedForFault', { reason });
    this.onChange();
  }

  #remember(changes: Partial<RigSettings>): void {
    this.settings = { ...this.settings, ...changes };
    this.onChange();
  }
}
