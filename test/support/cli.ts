import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './folders.ts';

export const COMMAND = fileURLToPath(new URL('../../bin/ganguelab.js', import.meta.url));

/** Starts the built command with a home folder of its own. It is ended with the test. */
export function startCommand(args: unknown[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args.map(String)], {
    env: { ...process.env, GANGUELAB_HOME: scratchFolder(), ...env },
  });
  const exited = once(child, 'exit').then(([code]) => code);
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return { child, exited, stderr: text(child.stderr) };
}

export async function runCommand(args: unknown[], env?: Record<string, string>) {
  const { child, exited, stderr } = startCommand(args, env);
  return { stdout: await text(child.stdout), stderr: await stderr, code: await exited };
}

/** The JSON answer of a command that must succeed. */
export async function ganguelab(args: unknown[], env?: Record<string, string>) {
  const { stdout, stderr, code } = await runCommand([...args, '--json'], env);
  if (code !== 0) throw new Error(`ganguelab ${args[0]} exited with ${code}: ${stderr}`);
  return JSON.parse(stdout);
}

/** The message of a command that must fail with one line and no answer. */
export async function refusal(args: unknown[], env?: Record<string, string>) {
  const { stdout, stderr, code } = await runCommand([...args, '--json'], env);
  if (code === 0 || stdout !== '' || !/^ganguelab: .+\n$/.test(stderr)) {
    throw new Error(`Not a one-line refusal: exit ${code}, stdout ${stdout}, stderr ${stderr}`);
  }
  return stderr;
}

export async function startServer(args: unknown[] = [], env?: Record<string, string>) {
  const command = startCommand(['serve', '--json', ...args], env);
  for await (const line of createInterface(command.child.stdout)) return { ...command, url: JSON.parse(line).url };
  throw new Error(await command.stderr);
}
