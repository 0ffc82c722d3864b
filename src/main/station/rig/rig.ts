import type { ProfileSettings } from '#shared/calibration/profile.ts';
import type { LineRequest } from '#shared/contract/line.ts';
import type { Label } from '#shared/dataset.ts';
import type { Link } from '#shared/link.ts';
import { attempt, fail, type Problem, problem, ProblemError } from '#shared/problem.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import type { LightLevels } from '#shared/rig/lights.ts';
import type { RigSettings, RigState } from '#shared/rig/settings.ts';
import { SIMULATED_FAULTS } from '#shared/rig/simulator.ts';
import { Calibration } from '../calibration/calibration.ts';
import { Recorder } from '../capture/recorder.ts';
import { Tray, type TrayRequest } from '../capture/tray.ts';
import { type LineListener, LineRun } from '../line/run.ts';
import type { ProjectWorker } from '../project/worker.ts';
import { Devices } from './devices.ts';

/** The belt's controller answers for the belt's own faults. */
const WATCHED_DEVICES = ['camera', 'lights', 'lux'] as const;

/** One connected rig, and the rules that span its devices. */
export class Rig {
  readonly devices: Devices;
  readonly calibration = new Calibration(this, () => this.onChange());
  readonly #recorder: Recorder;
  line?: LineRun;
  #tray?: Tray;
  #interruption?: Problem;
  #faultCount = 0;

  constructor(
    public settings: RigSettings,
    readonly file: string | undefined,
    private readonly project: Link<ProjectWorker>,
    private readonly onChange: () => void,
  ) {
    this.#recorder = new Recorder(project, () => this.state, this.calibration);
    this.devices = new Devices(settings, {
      onChange: () => this.#follow(),
      onFinding: (finding) => this.#tray?.take(finding),
      onJudged: (lump) => this.line?.take(lump),
      onPaceChanged: () => void this.line?.cancelPulses(),
    });
  }

  get state(): RigState {
    return { ...this.deviceState, line: this.line?.state };
  }

  /** All but the line's state, which is worked out from this. */
  get deviceState(): RigState {
    const { frameState, lights, belt, lux, ejector, world } = this.devices;
    return {
      file: this.file,
      settings: this.settings,
      camera: frameState.camera,
      watch: frameState.watch,
      watchProblem: frameState.watch === 'off' ? undefined : frameState.problem,
      lights: lights.state,
      belt: belt.state,
      lux: lux?.state,
      ejector: ejector?.state,
      tray: this.#tray?.state,
      profile: this.calibration.profileState(frameState.camera.settings),
      calibration: this.calibration.procedureState,
      simulatedFaults: SIMULATED_FAULTS.filter((fault) => world.hasFault(fault)),
      interruption: this.#interruption,
    };
  }

  async setCamera(imaging: Partial<CameraSettings>): Promise<void> {
    this.refuseWhileCalibrating();
    await this.devices.frames.applyCamera(imaging);
    this.#remember({ imaging: { ...this.settings.imaging, ...imaging } });
  }

  async setLights(lightLevels: LightLevels): Promise<void> {
    this.refuseWhileCalibrating();
    this.#remember({ lightLevels });
    await this.devices.lights.set(lightLevels);
  }

  async setBeltSpeed(beltSpeedMps: number): Promise<void> {
    this.refuseWhileCalibrating();
    await this.devices.belt.setSpeed(beltSpeedMps);
    this.#remember({ beltSpeedMps });
  }

  /** Makes a profile's settings the rig's own. The devices have them already. */
  takeSettings({ imaging, hzPerMps, ...rest }: ProfileSettings): void {
    const { belt, simulator } = this.settings;
    this.#remember({
      ...rest,
      imaging: { ...this.settings.imaging, ...imaging },
      ...(hzPerMps && belt.driver === 'modbus' && { belt: { ...belt, hzPerMps } }),
      ...(hzPerMps && belt.driver === 'simulated' && { simulator: { ...simulator, hzPerMps } }),
    });
  }

  async stop(): Promise<void> {
    this.calibration.stopBeltStep();
    await Promise.all([this.devices.belt.stop(), this.line?.stop()]);
  }

  async startBelt(): Promise<void> {
    this.refuseWhileCalibrating();
    // A tray's lumps would pass unseen or unlit.
    if (this.#tray?.state.isOpen || this.line?.isOpen) this.refuseFaults();
    this.#interruption = undefined;
    await this.devices.belt.start(this.settings.beltSpeedMps);
  }

  async cropNow(label: Label, notes: string): Promise<void> {
    this.refuseWhileCalibrating();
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
    this.#prepareToWatch();
    this.#tray = new Tray(request, this.devices, this.#recorder, this.onChange);
    await this.#tray.begin(this.settings);
  }

  async finishTray(): Promise<void> {
    await this.#tray?.finish();
  }

  async startLine(request: LineRequest, onDecision: LineListener['onDecision']): Promise<void> {
    this.#prepareToWatch();
    if (request.options) this.#remember({ line: request.options });
    this.line = new LineRun(request, this, this.project, { onChange: this.onChange, onDecision });
    this.onChange();
    await this.line.begin();
  }

  async close(): Promise<void> {
    await Promise.all([this.finishTray(), this.line?.finish(), attempt(() => this.calibration.cancel())]);
    await this.devices.close();
  }

  refuseWhileCalibrating(): void {
    if (this.calibration.isBusy) fail('calibrationUnderWay');
  }

  refuseFaults(): void {
    const [fault] = this.#faults();
    if (fault) throw new ProblemError(fault);
  }

  #prepareToWatch(): void {
    this.refuseWhileCalibrating();
    if (this.#tray?.state.isOpen) fail('trayRunning');
    if (this.line?.isOpen) fail('lineRunning');
    this.refuseFaults();
    this.#interruption = undefined;
  }

  #faults(): Problem[] {
    const state = this.deviceState;
    return WATCHED_DEVICES.flatMap((name) => (state[name]?.condition === 'fault' && state[name].problem) || []);
  }

  #follow(): void {
    const faults = this.#faults();
    if (faults.length > this.#faultCount) void this.#interrupt(faults[0]);
    this.#faultCount = faults.length;
    this.#tray?.update();
    this.line?.update();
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
    this.line?.update();
    this.onChange();
  }
}
