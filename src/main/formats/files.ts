import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fail } from '#shared/problem.ts';

const PROBLEM_OF_SYSTEM_CODE = {
  ENOENT: 'pathMissing',
  EACCES: 'pathForbidden',
  EPERM: 'pathForbidden',
  EROFS: 'pathForbidden',
  EISDIR: 'pathIsFolder',
  ENOTDIR: 'pathIsFile',
  EEXIST: 'pathIsFile',
  EBUSY: 'pathBusy',
  ENOSPC: 'diskFull',
} as const;

/** Runs file work, and words what the system refuses as a problem with `path`. */
export function onPath<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code in PROBLEM_OF_SYSTEM_CODE)
      fail(PROBLEM_OF_SYSTEM_CODE[code as keyof typeof PROBLEM_OF_SYSTEM_CODE], { path });
    throw error;
  }
}

export function readLimited(path: string, limitMb: number): Buffer {
  return onPath(path, () => {
    if (statSync(path).size > limitMb * 1e6) fail('fileTooLarge', { path, limitMb });
    return readFileSync(path);
  });
}

export function isFolder(path: string): boolean {
  return onPath(path, () => statSync(path).isDirectory());
}

/** Makes the file's folder, and refuses now what could not be written after long work. */
export function prepareToWrite(path: string): void {
  onPath(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) fail('pathIsFolder', { path });
  });
}

/** The file appears whole or not at all, and an older one survives a failure. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  prepareToWrite(path);
  const partial = join(dirname(path), `.${randomUUID()}.partial`);
  try {
    onPath(path, () => {
      writeFileSync(partial, content, { flush: true });
      renameSync(partial, path);
    });
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Every file below a folder, with forward slashes, in one order on all systems. Hidden names are left out. */
export function filesBelow(folder: string): string[] {
  return onPath(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory() ? filesBelow(join(folder, entry.name)).map((file) => `${entry.name}/${file}`) : entry.name,
    )
    .sort();
}
