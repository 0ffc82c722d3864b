import { beforeEach, expect, onTestFinished, vi } from 'vitest';
import type { Camera } from '#rig/camera/camera.ts';
import { LAYOUTS } from '#rig/camera/mvs/abi.ts';
import { openMvsCamera } from '#rig/camera/mvs/camera.ts';
import { loadMvsLibrary } from '#rig/camera/mvs/library.ts';
import { toProblem } from '#shared/problem.ts';
import { scratchFolder } from '../../support/folders.ts';
import {
  buildMvsStandIn,
  controlMvsStandIn,
  type StandInBuild,
  type StandInControls,
} from '../../support/mvs-stand-in.ts';

export const FULL_FRAME = { xPx: 0, yPx: 0, widthPx: 2448, heightPx: 2048 };
export const target = new Uint8Array(new WebAssembly.Memory({ initial: 240 }).buffer, 4096, 2448 * 2048 * 3);
export let standIn: ReturnType<typeof controlMvsStandIn>;

beforeEach(() => {
  vi.unstubAllEnvs();
  standIn = controlMvsStandIn(scratchFolder());
  for (const [name, value] of Object.entries(standIn.env)) vi.stubEnv(name, value);
});

/** Gives the stand-in's camera its power-on state, and fails the test if the driver then breaks one of the SDK's rules. */
export function plugIn(controls: StandInControls = {}, build: StandInBuild = {}) {
  const libraryPath = buildMvsStandIn(build);
  standIn.set({ unplugged: true });
  loadMvsLibrary(libraryPath).EnumDevices(4, Buffer.alloc(LAYOUTS.linux.MV_CC_DEVICE_INFO_LIST.size));
  standIn.set(controls);
  const opened: Camera[] = [];
  onTestFinished(() => {
    opened.forEach((camera) => camera.close());
    expect(standIn.violations()).toEqual([]);
  });
  return (serialNumber = '', layout = build.layout ?? 'linux') => {
    opened.push(openMvsCamera({ driver: 'mvs', serialNumber, libraryPath }, LAYOUTS[layout]));
    return opened.at(-1)!;
  };
}

export function problemOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return toProblem(error);
  }
  throw new Error('It did not fail.');
}
