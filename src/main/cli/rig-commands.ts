import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { homeRigFile, rigFileOf } from '#station/hosting/home.ts';
import { sum } from '#shared/arithmetic.ts';
import { type Label, LABELS } from '#shared/dataset.ts';
import { describeProblem, fail } from '#shared/problem.ts';
import { type Device, DEVICES, type RigState } from '#shared/rig/settings.ts';
import { toNumber } from './options.ts';
import { type Answer, answering } from './output.ts';
import { withStation } from './stations.ts';
import { captureTray } from './tray.ts';

export const RIG_HELP = '"simulated", or a rig settings file';
/** Long enough to measure the delivered frame rate, and for a silent camera to be noticed. */
const WATCH_CAMERA_MS = 3500;

interface CaptureOptions {
  project: string;
  rig: string;
  label: Label;
  count: number;
  notes?: string;
  startBelt?: boolean;
}

async function capture({ project, rig, label, count, notes, startBelt }: CaptureOptions): Promise<Answer> {
  const tray = await withStation({ path: project, create: true }, async (station) => {
    const { settings } = await station.call('rig.connect', rigFileOf(rig));
    if (settings.belt.driver === 'modbus' && !startBelt) fail('beltNotAllowed');
    return captureTray(station, { label, count, notes });
  });
  const { stored, frames, droppedFrames, seconds, setAside } = tray;
  const fps = frames / seconds;
  const asideCount = sum(Object.values(setAside));
  return {
    json: { stored, setAside, frames, droppedFrames, fps, seconds },
    text: `Stored ${stored} and set aside ${asideCount}, from ${frames} frames at ${fps.toFixed(1)} frames/s with ${droppedFrames} dropped.`,
  };
}

function readingOf(device: Device, { camera, lights, belt, lux }: RigState): string {
  const { description, settings } = camera;
  switch (device) {
    case 'camera':
      return `${description?.model} ${description?.serialNumber}, ${settings?.region.widthPx}x${settings?.region.heightPx}, ${camera.deliveredFps.toFixed(1)} frames/s, ${camera.droppedFrames} dropped`;
    case 'lights':
      return `levels ${lights.levels?.join(' and ')}`;
    case 'belt':
      return belt.running ? `running at ${belt.speedMps.toFixed(2)} m/s` : 'at rest';
    case 'lux':
      return `${lux?.lux?.toFixed(0)} lx`;
    case 'ejector':
      return 'every coil is off';
  }
}

async function doctor({
  rig = existsSync(homeRigFile()) ? homeRigFile() : 'simulated',
}: {
  rig?: string;
}): Promise<Answer> {
  const state = await withStation(undefined, async ({ call }) => {
    const first = await call('rig.connect', rigFileOf(rig));
    if (first.camera.condition === 'ready') await delay(WATCH_CAMERA_MS);
    return (await call('rig.state')) ?? first;
  });
  const checks = DEVICES.flatMap((name) => {
    if (!state[name]) return [];
    const { condition, problem } = state[name];
    const detail = problem ? describeProblem(problem) : readingOf(name, state);
    return { name, driver: state.settings[name].driver, passed: condition === 'ready' && !problem, detail };
  });
  const passed = checks.every((check) => check.passed);
  const lines = checks.map(
    (check) => `${check.passed ? 'ok  ' : 'FAIL'}  ${check.name} (${check.driver}): ${check.detail}`,
  );
  return { json: { rig, passed, checks }, text: [`Rig: ${rig}`, ...lines].join('\n'), failed: !passed };
}

export function addRigCommands(program: Command): void {
  answering(
    program
      .command('capture')
      .description('store one crop of each lump that the belt brings')
      .requiredOption('--project <file>', 'the project, created if needed')
      .requiredOption('--rig <rig>', RIG_HELP)
      .addOption(new Option('--label <label>', 'of the whole tray').choices(LABELS).makeOptionMandatory())
      .requiredOption('--count <number>', 'how many crops to store', toNumber)
      .option('--notes <text>', 'about the batch, such as its seam, or wet or dry')
      .option('--start-belt', 'allow a real belt to move'),
    capture,
  );
  answering(
    program
      .command('doctor')
      .description("test each of the rig's connections; the belt does not move, and no valve opens")
      .option('--rig <rig>', `${RIG_HELP} (default: the workstation's own)`),
    doctor,
  );
}
