import { setTimeout as delay } from 'node:timers/promises';
import { fail, problem } from '#shared/problem.ts';
import type { BeltReading, ModbusBeltSetup } from '#shared/rig/belt.ts';
import { DRIVE_PROFILES, type DriveProfile } from '#shared/rig/drive-profiles.ts';
import { Refusal } from '../links/connection.ts';
import { Modbus, registerName } from '../links/modbus.ts';
import type { Belt } from './belt.ts';
import { findTimeoutProblem, recogniseDrive } from './drive-checks.ts';

/** How long a drive may show no sign of obeying, and how often we look. */
const OBEY_MS = 2000;
const LOOK_MS = 50;

/** Exists only for a drive that has been recognised, so nothing can be written to any other. */
export class ModbusBelt implements Belt {
  #setpointCounts?: number;

  private constructor(
    private readonly modbus: Modbus,
    private readonly profile: DriveProfile,
    private readonly setup: ModbusBeltSetup,
  ) {}

  static async open(setup: ModbusBeltSetup): Promise<ModbusBelt> {
    const profile = typeof setup.profile === 'string' ? DRIVE_PROFILES[setup.profile] : setup.profile;
    const modbus = await Modbus.open(setup.link);
    try {
      await recogniseDrive(modbus, profile);
    } catch (error) {
      await modbus.close();
      throw error;
    }
    return new ModbusBelt(modbus, profile, setup);
  }

  async start(speedMps: number, cancelled?: AbortSignal): Promise<void> {
    const { command } = this.profile;
    const unsafe = await findTimeoutProblem(this.modbus, this.profile, this.setup.timeoutConfirmed);
    if (unsafe) throw new Refusal(unsafe);
    await this.#failOnFault();
    await this.setSpeed(speedMps);
    if (command.stopBeforeRun && !(await this.#isRunning())) await this.modbus.write(command.address, command.stop);
    await this.modbus.write(command.address, command[this.setup.direction], cancelled);

    const deadline = performance.now() + OBEY_MS;
    while (!(await this.read()).running) {
      if (performance.now() > deadline) fail('driveIgnoresCommand');
      await delay(LOOK_MS);
      cancelled?.throwIfAborted();
    }
  }

  async setSpeed(speedMps: number): Promise<void> {
    const { address, fullScaleCounts, fullScaleHz } = this.profile.setpoint;
    const maxHz =
      typeof fullScaleHz === 'number' ? fullScaleHz : (await this.#word(fullScaleHz.address)) * fullScaleHz.hzPerCount;
    const maxMps = maxHz / this.setup.hzPerMps;
    if (speedMps > maxMps) {
      throw new Refusal(problem('beltSpeedOutOfRange', { max: Math.floor(maxMps * 1000) / 1000, value: speedMps }));
    }
    this.#setpointCounts = Math.round((speedMps / maxMps) * fullScaleCounts);
    await this.modbus.write(address, this.#setpointCounts);
  }

  /** Waits out the drive's ramp for as long as the speed keeps falling. */
  async stop(): Promise<void> {
    const { address, stop } = this.profile.command;
    let slowestMps = Infinity;
    let deadline = 0;
    for (;;) {
      await this.modbus.write(address, stop);
      if (!(await this.#isRunning())) return;
      const speedMps = await this.#outputMps();
      if (speedMps < slowestMps) [slowestMps, deadline] = [speedMps, performance.now() + OBEY_MS];
      if (performance.now() > deadline) fail('driveIgnoresCommand');
      await delay(LOOK_MS);
    }
  }

  /** Also feeds the drive's timeout: never with the run command, which could undo a stop made at its panel. */
  async read(): Promise<BeltReading> {
    const { address, repeat } = this.profile.setpoint;
    if (repeat && this.#setpointCounts !== undefined) await this.modbus.write(address, this.#setpointCounts);
    const running = await this.#isRunning();
    // Asked second, so that a drive tripping between the two reads is not taken for one stopped by hand.
    await this.#failOnFault();
    return { running, speedMps: running ? await this.#outputMps() : 0 };
  }

  close(): Promise<void> {
    return this.modbus.close();
  }

  async #failOnFault(): Promise<void> {
    const { address, mask } = this.profile.fault;
    const code = (await this.#word(address)) & mask;
    if (code !== 0) fail('driveFault', { code });
  }

  async #isRunning(): Promise<boolean> {
    const { address, mask, running, stopped } = this.profile.state;
    const state = (await this.#word(address)) & mask;
    if (running.includes(state)) return true;
    if (stopped.includes(state)) return false;
    fail('driveNotRecognised', { register: registerName(address) });
  }

  async #outputMps(): Promise<number> {
    const { address, hzPerCount } = this.profile.output;
    const [signedCounts] = Int16Array.of(await this.#word(address));
    return (Math.abs(signedCounts) * hzPerCount) / this.setup.hzPerMps;
  }

  async #word(address: number): Promise<number> {
    return (await this.modbus.read(address))[0];
  }
}
