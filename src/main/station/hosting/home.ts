import { homedir } from 'node:os';
import { join } from 'node:path';

/** A file in the folder that holds the first project, the rig settings, the log and the recent projects. */
export function homeFile(name: string): string {
  return join(process.env.GANGUELAB_HOME ?? join(homedir(), 'GangueLab'), name);
}

export const homeRigFile = (): string => homeFile('rig.json');

/** `rig` is `simulated` or a rig settings file. */
export function rigFileOf(rig: string): { file?: string } {
  return rig === 'simulated' ? {} : { file: rig };
}
