import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Emit } from '#shared/contract/index.ts';
import { attempt, describeProblem, type Problem } from '#shared/problem.ts';
import { DEVICES, type RigState } from '#shared/rig/settings.ts';
import { homeFile } from './home.ts';

const MAX_LOG_BYTES = 2e6;

export const logFile = (): string => homeFile('ganguelab.log');

/** Keeps one earlier file. A log that cannot be written must not stop the work. */
export function log(message: string): void {
  const path = logFile();
  void attempt(() => {
    mkdirSync(dirname(path), { recursive: true });
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) renameSync(path, `${path}.old`);
    appendFileSync(path, `${new Date().toISOString()} ${message.trimEnd()}\n`);
  });
}

const worded = (problem?: Problem): string => (problem ? `: ${describeProblem(problem)}` : '');

function linesOf(rig: RigState | null): string[] {
  if (!rig) return [];
  return [
    ...DEVICES.flatMap((name) =>
      rig[name] ? `${name} (${rig.settings[name].driver}) ${rig[name].condition}${worded(rig[name].problem)}` : [],
    ),
    `belt ${rig.belt.running ? 'running' : 'at rest'}${worded(rig.interruption)}`,
    ...(rig.line ? [`line ${rig.line.phase}, ejecting ${rig.line.isEjecting ? 'on' : 'off'}`] : []),
    ...(rig.line?.alarms ?? []).map((alarm) => `alarm${worded(alarm)}`),
  ];
}

/** Logs notices, projects opened, and each change in a device's condition or in the belt's running. */
export function eventLogger(): Emit {
  let known: string[] = [];
  return (name, payload) => {
    if (name === 'notice') log(describeProblem(payload));
    if (name === 'project' && payload) log(`opened ${payload.path}`);
    if (name !== 'rig') return;
    // Some warnings hold a reading, whose every change would be a new line.
    const lines = linesOf(payload);
    const kinds = lines.map((line) => line.replace(/[\d.]+/g, ''));
    lines.filter((_, index) => !known.includes(kinds[index])).forEach(log);
    known = kinds;
  };
}
