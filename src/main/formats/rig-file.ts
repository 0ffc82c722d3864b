import { fail, messageOf } from '#shared/problem.ts';
import { RIG_FORMAT, type RigSettings, rigSettingsSchema } from '#shared/rig/settings.ts';
import { validated } from '#shared/validation.ts';
import { readLimited, writeWhole } from './files.ts';

const MAX_RIG_FILE_MB = 1;

function parse(bytes: Uint8Array, path: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    return fail('rigFileMalformed', { path, message: messageOf(error) });
  }
}

export function readRigFile(path: string): RigSettings {
  const content = parse(readLimited(path, MAX_RIG_FILE_MB), path);
  if (Number((content as { format?: unknown } | null)?.format) > RIG_FORMAT) fail('rigFileTooNew', { path });
  return validated(rigSettingsSchema, content);
}

export function writeRigFile(path: string, settings: RigSettings): void {
  writeWhole(path, `${JSON.stringify(settings, null, 2)}\n`);
}
