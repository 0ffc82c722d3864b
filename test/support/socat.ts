import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from './folders.ts';

/** For `skipIf`. Never true in CI, where a missing program must fail the tests. */
export function cannotRun(program: string, ...args: string[]) {
  return !process.env.CI && spawnSync(program, args).status !== 0;
}

export const NO_SOCAT = cannotRun('socat', '-V');

export async function endProcess(child: ChildProcess) {
  if (child.exitCode === null && child.signalCode === null && child.kill()) await once(child, 'exit');
}

/** Two terminals joined like a serial cable, removed when the calling test ends. */
export async function serialCable() {
  const folder = scratchFolder();
  const [path, devicePath] = [join(folder, 'computer'), join(folder, 'device')];
  let socat: ChildProcess;

  async function plugIn() {
    socat = spawn('socat', ['pty,raw,echo=0,link=computer', 'pty,raw,echo=0,link=device'], { cwd: folder });
    await vi.waitUntil(() => existsSync(path) && existsSync(devicePath), { timeout: 30_000, interval: 10 });
  }
  const unplug = () => endProcess(socat);

  onTestFinished(unplug);
  await plugIn();
  return { path, devicePath, plugIn, unplug };
}
