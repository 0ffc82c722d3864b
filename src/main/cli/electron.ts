import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '#shared/problem.ts';
import { interrupted } from './interruption.ts';
import { warn } from './output.ts';

const DOWNLOAD_LIMIT_MS = 600_000;
/** A failure within this time is a failure to start. */
const START_MS = 10_000;

const resolveModule = createRequire(import.meta.url).resolve;

/** The package holds only a downloader; importing it would start that with no word to the user. */
async function electronBinary(): Promise<string> {
  const folder = dirname(resolveModule('electron/package.json'));
  const pathFile = join(folder, 'path.txt');
  if (!existsSync(pathFile)) {
    warn('Downloading Electron, once.');
    await promisify(execFile)(process.execPath, [join(folder, 'install.js')], { timeout: DOWNLOAD_LIMIT_MS }).catch(
      () => {
        throw new Error('Electron could not be downloaded.');
      },
    );
  }
  return join(folder, 'dist', readFileSync(pathFile, 'utf8'));
}

/** Runs the desktop shell until it quits. If it cannot start, returns why. */
export async function runElectron(): Promise<string | undefined> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'there is no display.';
  try {
    const binary = await electronBinary();
    const startMs = performance.now();
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const electron = spawn(binary, [dirname(resolveModule('#package.json'))], { stdio: 'inherit', env });
    void interrupted().then(() => electron.kill());
    const [code, signal] = (await once(electron, 'exit')) as [number | null, string | null];
    if (code === 0 || electron.killed) return undefined;
    if (performance.now() - startMs < START_MS) return `Electron ended at once (${signal ?? `exit code ${code}`}).`;
    process.exitCode = 1;
    return undefined;
  } catch (error) {
    return messageOf(error).split('\n')[0];
  }
}
