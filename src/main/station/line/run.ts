import { judgeOf } from '#core/trust/judge.ts';
import { nowMs } from '#rig/clock.ts';
import { ENDLESS_POUR } from '#rig/simulator/world.ts';
import type { LineRequest } from '#shared/contract/line.ts';
import type { LineOptions, LineState, LumpDecision } from '#shared/line.ts';
import type { Link } from '#shared/link.ts';
import type { ImagingConditions } from '#shared/model.ts';
import { attempt, fail, type Problem, problem, ProblemError } from '#shared/problem.ts';
import type { ProjectWorker } from '../project/worker.ts';
import type { Rig } from '../rig/rig.ts';
import type { JudgedLump } from './decider.ts';
import { decide } from './decision.ts';
import { Reporter } from './reporter.ts';
import { Tally } from './tally.ts';
import { applyModelSettings, distrustOf, driftAlarms, timingObstacleOf } from './trust.ts';

/** A drive's reading wavers by less than this share. */
const DRIVE_TOLERANCE = 0.02;

export interface LineListener {
  onChange(): void;
  onDecision(decision: LumpDecision): void;
}

/** One model at work on one rig, from its start to its end. */
export class LineRun {
  readonly tally = new Tally();
  readonly #reporter: Reporter;
  readonly #options: LineOptions;
  #phase: LineState['phase'] = 'starting';
  #model?: { name: string; isSimulated: boolean; imaging?: ImagingConditions };
  #isEjecting = false;
  #hasBegun = false;
  #wasStopped = false;
  #isWatching = false;
  #driftAlarms: Problem[] = [];
  /** Why ejecting went off unasked; shown until it is switched on again. */
  #switchedOffFor?: Problem;
  #problem?: Problem;
  #counted?: { frames: number; droppedFrames: number; startedAtMs: number };
  #seconds = 0;
  #driveMps = 0;
  #beginning?: Promise<void>;
  #finishing?: Promise<void>;

  constructor(
    private readonly request: LineRequest,
    private readonly rig: Rig,
    private readonly project: Link<ProjectWorker>,
    private readonly listener: LineListener,
  ) {
    const { line } = rig.settings;
    this.#options = { ...line, unknownAction: request.unknownAction ?? line.unknownAction };
    this.#reporter = new Reporter(project, this.tally.totals);
  }

  get isOpen(): boolean {
    return this.#phase !== 'ended';
  }

  /** From when it has set the rig for its model. */
  get holdsRig(): boolean {
    return this.isOpen && this.#model !== undefined;
  }

  get state(): LineState {
    const { totals, latencies } = this.tally;
    const alarms = [
      ...this.#faults,
      this.#switchedOffFor ?? this.#distrust,
      ...this.#driftAlarms,
      ...this.tally.alarms,
    ];
    return {
      phase: this.#phase,
      hasBegun: this.#hasBegun,
      modelName: this.#model?.name ?? '',
      isEjecting: this.#isEjecting,
      refusal: this.#refusal,
      alarms: [...(this.isOpen ? alarms : []), this.#reporter.problem].flatMap((alarm) => alarm ?? []),
      totals,
      seconds: this.#seconds,
      latencyMs: { p50: latencies.percentileMs(0.5), p99: latencies.percentileMs(0.99) },
      speedMps: this.rig.devices.frameState.speedMps,
      keptCropsFolder: this.#reporter.keptCropsFolder,
      problem: this.#problem,
    };
  }

  async begin(): Promise<void> {
    try {
      await (this.#beginning = this.#begin());
    } catch (error) {
      await this.finish();
      throw error;
    }
  }

  setEjecting(isEjecting: boolean): Promise<void> | undefined {
    if (isEjecting && (!this.#model || this.#finishing)) fail('lineNotRunning');
    const reason = isEjecting && (this.#refusal ?? this.rig.devices.ejector?.state.problem);
    if (reason) fail('ejectRefused', { reason });
    this.#isEjecting = isEjecting;
    if (isEjecting) this.#switchedOffFor = undefined;
    this.listener.onChange();
    return isEjecting ? undefined : this.cancelPulses();
  }

  /** For Stop. The run goes on in shadow, and one that is still starting leaves the belt at rest. */
  stop(): Promise<void> | undefined {
    this.#wasStopped = true;
    return this.setEjecting(false);
  }

  cancelPulses(): Promise<void> | undefined {
    return this.rig.devices.ejector?.cancel();
  }

  /** Follows the devices' states. */
  update(): void {
    if (!this.#isWatching || this.#finishing) return;
    const { frameState, belt, ejector, world } = this.rig.devices;
    const { camera, watch } = frameState;
    if (watch === 'off')
      return void this.finish(frameState.problem?.code === 'replayEnded' ? undefined : frameState.problem);
    if (watch === 'watching' && !this.#counted) {
      this.#counted = { ...camera, startedAtMs: nowMs() };
      this.#phase = 'running';
      if (this.rig.settings.camera.driver === 'simulated') world.pour('mixed', ENDLESS_POUR);
    }
    this.#countFrames();

    const reason = this.#isEjecting && this.#refusal;
    if (reason) {
      this.#switchedOffFor = problem('ejectingSwitchedOff', { reason });
      void this.setEjecting(false);
    }
    const hasNewSpeed = Math.abs(belt.state.speedMps - this.#driveMps) > DRIVE_TOLERANCE * this.#driveMps;
    if (hasNewSpeed) this.#driveMps = belt.state.speedMps;
    const isSound = this.#faults.length === 0;
    if (ejector) ejector.isBeating = isSound && this.#phase === 'running';
    if (hasNewSpeed || !isSound) void this.cancelPulses();
  }

  take(lump: JudgedLump): void {
    const mode = !this.#isEjecting ? 'shadow' : this.#faults.length > 0 ? 'halted' : 'ejecting';
    const { decision, pulse } = decide(lump, this.#options, this.rig.settings, mode);
    const { ejection } = decision;
    if (ejection === 'scheduled') {
      if (pulse) this.rig.devices.ejector?.schedule(pulse, (outcome) => this.tally.count(outcome));
    } else if (ejection && ejection !== 'shadow') this.tally.count(ejection);
    this.listener.onDecision(decision);
    this.tally.add(decision);
    if (lump.drift) this.#driftAlarms = driftAlarms(lump.drift);
    this.#reporter.report(decision, lump.finding);
  }

  /** Coils and belt first; then the lumps still in view get their decisions, and the totals are saved. */
  finish(cause?: Problem): Promise<void> {
    this.#problem ??= cause;
    return (this.#finishing ??= this.#close());
  }

  get #distrust(): Problem | undefined {
    return this.#model && distrustOf(this.rig.deviceState, this.#model.isSimulated, this.#model.imaging);
  }

  get #refusal(): Problem | undefined {
    return this.#distrust ?? timingObstacleOf(this.rig.deviceState);
  }

  /** While there is one, nothing is fired and the heartbeat is still. */
  get #faults(): Problem[] {
    const { camera, lights, belt, ejector, watchProblem } = this.rig.deviceState;
    const faults = [camera, lights, belt].map((device) => (device.condition === 'fault' ? device.problem : undefined));
    const ejectorFault = ejector?.problem && problem('ejectorLost', { reason: ejector.problem });
    return [...faults, ejectorFault, watchProblem].flatMap((fault) => fault ?? []);
  }

  async #begin(): Promise<void> {
    const { rig, request } = this;
    const { frames, world } = rig.devices;
    const { name, model } = await this.project.loadLineModel(request.model);
    // A project that is open must know the profile under which its next crops are taken.
    const imaging = await applyModelSettings(model, rig, async (inForce) => {
      await attempt(() => this.project.putInForce(inForce));
    });
    rig.refuseWhileCalibrating();
    this.#model = { name, isSimulated: model.card.simulated, imaging };
    if (request.eject && !this.#wasStopped) await this.setEjecting(true);
    const simulated = rig.settings.camera.driver === 'simulated';
    await this.#reporter.open({ ...request, ...this.#options, modelName: name, simulated });
    this.#hasBegun = true;
    await frames.rehearse(judgeOf(model));
    if (this.#finishing) throw new ProblemError(problem('cancelled'));
    world.clear();
    // Nobody here can start or stop a belt with its own switch, and the frames tell its speed.
    const isOurs = simulated || rig.settings.belt.driver !== 'manual';
    if (request.startBelt && isOurs && !this.#wasStopped) await rig.startBelt();
    await frames.beginDeciding(judgeOf(model), {
      mmPerPixel: rig.settings.mmPerPixel,
      minLumpMm: rig.settings.minLumpMm,
    });
    this.#isWatching = true;
    this.update();
  }

  #countFrames(): void {
    if (!this.#counted) return;
    for (const name of ['frames', 'droppedFrames'] as const) {
      this.tally.count(name, this.rig.devices.frameState.camera[name] - this.#counted[name] - this.tally.totals[name]);
    }
    this.#seconds = (nowMs() - this.#counted.startedAtMs) / 1000;
  }

  async #close(): Promise<void> {
    const { belt, ejector, frames } = this.rig.devices;
    if (ejector) ejector.isBeating = false;
    // A start that was refused leaves alone a belt that it found running.
    const stopBelt = (): Promise<void> | undefined => (this.#hasBegun ? belt.stop() : undefined);
    const [stop] = await Promise.all([attempt(stopBelt), this.stop(), attempt(() => this.#beginning)]);
    if ('problem' in stop) this.#problem ??= stop.problem;
    await attempt(() => frames.endWatching());
    this.#countFrames();
    await this.#reporter.close();
    this.#phase = 'ended';
    this.listener.onChange();
  }
}
