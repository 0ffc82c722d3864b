import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const STAND_IN_SOURCES = join(import.meta.dirname, '../../native/mvs-stand-in');
const CACHE = join(import.meta.dirname, '../../node_modules/.cache/mvs-stand-in');
const SDK_VERSIONS = { 3: '0x03000000', 4: '0x04080003' };

/** For `describe.skipIf`. The stand-in builds only on Linux, where CI must have a compiler. */
export const NO_MVS_STAND_IN =
  process.platform !== 'linux' || (!process.env.CI && spawnSync('cc', ['--version']).status !== 0);

export interface StandInBuild {
  layout?: 'linux' | 'windows';
  sdk?: 3 | 4;
}

export function standInDefines({ layout = 'linux', sdk = 4 }: StandInBuild) {
  return [`-DSDK_VERSION=${SDK_VERSIONS[sdk]}`, `-D${layout.toUpperCase()}_LAYOUT`];
}

/** Compiles the stand-in unless it is cached, and returns the path to give as `libraryPath`. */
export function buildMvsStandIn(build: StandInBuild = {}) {
  const files = readdirSync(STAND_IN_SOURCES).map((name) => join(STAND_IN_SOURCES, name));
  // Several builds share a test process, so each must keep to its own symbols.
  const flags = ['-shared', '-fPIC', '-O1', '-Wall', '-fvisibility=hidden', '-Wl,-Bsymbolic', ...standInDefines(build)];
  const hash = createHash('sha256').update(flags.join());
  for (const file of files) hash.update(readFileSync(file));
  const library = join(CACHE, `${hash.digest('hex').slice(0, 16)}.so`);
  if (!existsSync(library)) {
    mkdirSync(CACHE, { recursive: true });
    const partial = `${library}.${process.pid}`;
    execFileSync('cc', [...flags, ...files.filter((file) => file.endsWith('.c')), '-lm', '-o', partial]);
    renameSync(partial, library);
  }
  return library;
}

export interface StandInControls {
  /** The camera, serial number STANDIN1, loses power and its settings. Keep it so until the loss has been noticed. */
  unplugged?: boolean;
  /** The process dies of a segmentation fault in its next call. */
  crash?: boolean;
  /** No frames and no error. */
  stalled?: boolean;
  usb2?: boolean;
  /** Writes fail after opening until StopGrabbing is called. */
  leftStreaming?: boolean;
  /** This many writes fail after opening. */
  failingWrites?: number;
  incompleteEvery?: number;
  restartNumbersAt?: number;
  /** A running total; each increase is a hardware trigger. */
  line0Pulses?: number;
  otherCameras?: number;
  virtualCameras?: number;
  /** These two choose the model, and are read at power-on. */
  monochrome?: boolean;
  bayerPixelType?: number;
  /** The width of the raw 8-bit Bayer RG file named by MVS_STAND_IN_STRIP; 2448 unless given. It repeats both ways. */
  stripWidthPx?: number;
  /** How far the strip moves right and down in each frame. Even steps keep the Bayer order. */
  stepXPx?: number;
  stepYPx?: number;
  /** The status to fail with, by function (`MV_CC_OpenDevice`) or by the node being written (`Gain`). */
  statuses?: Record<string, number>;
}

/** Controls the stand-in in whichever process has `env` among its environment variables. */
export function controlMvsStandIn(folder: string) {
  const env = { MVS_STAND_IN_CONTROL: join(folder, 'mvs-control'), MVS_STAND_IN_LOG: join(folder, 'mvs-log') };
  writeFileSync(env.MVS_STAND_IN_LOG, '');
  return {
    env,
    /** Replaces all earlier controls. */
    set({ statuses, ...controls }: StandInControls) {
      const lines = Object.entries({ ...controls, ...statuses }).map(([name, value]) => `${name} ${Number(value)}\n`);
      writeFileSync(`${env.MVS_STAND_IN_CONTROL}.new`, lines.join(''));
      renameSync(`${env.MVS_STAND_IN_CONTROL}.new`, env.MVS_STAND_IN_CONTROL);
    },
    /** The SDK's rules that the driver has broken. */
    violations: () => readFileSync(env.MVS_STAND_IN_LOG, 'utf8').split('\n').filter(Boolean),
  };
}
