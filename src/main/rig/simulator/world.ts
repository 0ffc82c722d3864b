import { lampOutput } from '#core/simulation/lighting.ts';
import type { Material } from '#core/simulation/lump.ts';
import { type Prop, PROPS } from '#core/simulation/props.ts';
import type { Scene } from '#core/simulation/renderer.ts';
import {
  lumpsInView,
  pitchFor,
  slotReachMm,
  startOfTray,
  TRAY_MATERIALS,
  type SeenLump,
} from '#core/simulation/tray.ts';
import { SIMULATED_FAULTS, type SimulatedFault, type SimulatorSetup } from '#shared/rig/simulator.ts';
import { checkInRange } from '../camera/limits.ts';
import { Timeline } from './timeline.ts';

/** Lumps poured on a belt at rest are spaced for this speed. */
const USUAL_SPEED_MPS = 0.2;
const FIRST_LIGHT_LEVEL = 180;
const LUX_PER_LIGHT_LEVEL = 6.5;
/** A light meter averages over whole ripples. */
const METER_US = 100_000;
const DIMMED_SHARE = 0.8;
export const ENDLESS_POUR = 1e9;
const HISTORY_LENGTH = 4096;

const STATE_FIELDS = [
  'timeS',
  'travelMm',
  'driveMps',
  'firstLight',
  'secondLight',
  'faults',
  'unplugs',
  'prop',
] as const;
const TRAY_FIELDS = ['timeS', 'sweeps', 'firstSerial', 'count', 'material', 'startMm', 'pitchMm'] as const;
type RigState = Record<(typeof STATE_FIELDS)[number], number>;

const STATES_OFFSET = BigInt64Array.BYTES_PER_ELEMENT;
const TRAYS_OFFSET = STATES_OFFSET + Timeline.bytesFor(STATE_FIELDS, HISTORY_LENGTH);
const MEMORY_BYTES = TRAYS_OFFSET + Timeline.bytesFor(TRAY_FIELDS, HISTORY_LENGTH);

const faultBit = (fault: SimulatedFault): number => 1 << SIMULATED_FAULTS.indexOf(fault);

/**
 * The belt, the lumps on it, the lights and the faults, kept as a history so that a late frame still shows its own
 * moment. Worlds over the same memory are one world; only one thread at a time may change it.
 */
export class SimulatedWorld {
  readonly memory: SharedArrayBuffer;
  /** When a real clock began, or how far a stepped one has come. */
  readonly #clockNs: BigInt64Array;
  readonly #states: Timeline<(typeof STATE_FIELDS)[number]>;
  readonly #trays: Timeline<(typeof TRAY_FIELDS)[number]>;

  constructor(
    readonly setup: SimulatorSetup,
    memory?: SharedArrayBuffer,
  ) {
    this.memory = memory ?? new SharedArrayBuffer(MEMORY_BYTES);
    this.#clockNs = new BigInt64Array(this.memory, 0, 1);
    this.#states = new Timeline(this.memory, STATES_OFFSET, STATE_FIELDS, HISTORY_LENGTH);
    this.#trays = new Timeline(this.memory, TRAYS_OFFSET, TRAY_FIELDS, HISTORY_LENGTH);
    if (memory) return;
    if (setup.clock === 'real') Atomics.store(this.#clockNs, 0, process.hrtime.bigint());
    const faults = setup.faults.reduce((bits, fault) => bits | faultBit(fault), 0);
    const lights = { firstLight: FIRST_LIGHT_LEVEL, secondLight: FIRST_LIGHT_LEVEL };
    this.#states.append({ timeS: 0, travelMm: 0, driveMps: 0, ...lights, faults, unplugs: 0, prop: 0 });
    this.#trays.append({ timeS: 0, sweeps: 1, firstSerial: 0, count: 0, material: 0, startMm: 0, pitchMm: 0 });
  }

  /** Lays lumps upstream, just out of view, or behind those still waiting there. */
  pour(material: Material | 'mixed', count: number): void {
    checkInRange('count', count, { min: 0, max: ENDLESS_POUR });
    const { travelMm, driveMps } = this.stateAt();
    const pitchMm = pitchFor(this.setup, driveMps || USUAL_SPEED_MPS);
    const [last] = this.#trays.newestFirst();
    const startMm = startOfTray(this.setup, last, pitchMm, travelMm);
    if (count >= 1) this.#lay(false, material, Math.floor(count), startMm, pitchMm);
  }

  /** Replaces all lumps with one in the middle of the view. */
  place(material: Material): void {
    this.#lay(true, material, 1, this.stateAt().travelMm, 0);
  }

  clear(): void {
    this.#lay(true, 'mixed', 0, 0, 0);
  }

  /** Replaces whatever lies under the camera. */
  show(subject: Prop | Material): void {
    const prop = PROPS.indexOf(subject as Prop);
    if (prop < 0) return this.place(subject as Material);
    this.clear();
    this.change({ prop });
  }

  /** What a light meter on the belt reads. */
  lux(): number {
    const state = this.stateAt();
    const [first, second] = this.#shining(state);
    const { unevenLights } = this.setup;
    const levels = first * (1 + unevenLights) + second * (1 - unevenLights);
    return LUX_PER_LIGHT_LEVEL * levels * lampOutput(this.setup, state.timeS, METER_US);
  }

  setFault(fault: SimulatedFault, active: boolean): void {
    const { faults, unplugs, driveMps } = this.stateAt();
    this.change({
      faults: active ? faults | faultBit(fault) : faults & ~faultBit(fault),
      unplugs: unplugs + Number(active && fault === 'cameraUnplugged'),
      driveMps: active && fault === 'driveFault' ? 0 : driveMps,
    });
  }

  hasFault(fault: SimulatedFault, timeS?: number): boolean {
    return (this.stateAt(timeS).faults & faultBit(fault)) !== 0;
  }

  nowS(): number {
    const clockNs = Atomics.load(this.#clockNs, 0);
    return Number(this.setup.clock === 'real' ? process.hrtime.bigint() - clockNs : clockNs) / 1e9;
  }

  /** Moves a stepped clock on. */
  step(seconds: number): void {
    Atomics.add(this.#clockNs, 0, BigInt(Math.round(seconds * 1e9)));
  }

  change(changes: Partial<RigState>): void {
    this.#states.append({ ...this.stateAt(), ...changes });
  }

  stateAt(timeS = this.nowS()): RigState {
    let state!: RigState;
    for (state of this.#states.newestFirst()) if (state.timeS <= timeS) break;
    return { ...state, timeS, travelMm: state.travelMm + 1000 * this.#trueSpeedMps(state) * (timeS - state.timeS) };
  }

  sceneAt(timeS: number): Scene {
    const state = this.stateAt(timeS);
    const prop = PROPS[state.prop];
    const isCovered = prop === 'lensCap' || state.faults & faultBit('lensCovered');
    return {
      timeS,
      travelMm: state.travelMm,
      speedMps: this.#trueSpeedMps(state),
      lightLevels: isCovered ? [0, 0] : this.#shining(state),
      prop,
      lumps: this.#lumpsAt(state),
    };
  }

  #shining({ faults, firstLight, secondLight }: RigState): number[] {
    const unless = (fault: SimulatedFault, share: number): number => (faults & faultBit(fault) ? share : 1);
    return [firstLight, secondLight * unless('lightDead', 0)].map(
      (level) => level * unless('lightsDimmed', DIMMED_SHARE),
    );
  }

  #trueSpeedMps({ driveMps }: RigState): number {
    return driveMps * (1 + this.setup.beltSpeedError);
  }

  #lumpsAt({ timeS, travelMm }: RigState): SeenLump[] {
    const lumps: SeenLump[] = [];
    for (const tray of this.#trays.newestFirst()) {
      if (tray.timeS > timeS) continue;
      lumps.unshift(...lumpsInView(this.setup, tray, travelMm));
      // Older trays lie further downstream.
      if (tray.sweeps || tray.startMm + slotReachMm(this.setup, tray.pitchMm) < travelMm) break;
    }
    return lumps;
  }

  #lay(sweeps: boolean, material: Material | 'mixed', count: number, startMm: number, pitchMm: number): void {
    if (this.stateAt().prop > 0) this.change({ prop: 0 });
    const [last] = this.#trays.newestFirst();
    this.#trays.append({
      timeS: this.nowS(),
      sweeps: Number(sweeps),
      firstSerial: last.firstSerial + last.count,
      count,
      material: TRAY_MATERIALS.indexOf(material),
      startMm,
      pitchMm,
    });
  }
}
