import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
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
  EDQUOT: 'diskFull',
  EFBIG: 'diskFull',
  EIO: 'diskFailed',
  ELOOP: 'pathMissing',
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

/** Zero for a file that cannot be reached: reading it then says why. */
export function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

/** Step by step, because Node's recursive mkdir calls a read-only disk a missing path. */
export function makeFolder(folder: string): void {
  if (!existsSync(folder) && dirname(folder) !== folder) {
    makeFolder(dirname(folder));
    accessSync(dirname(folder), constants.W_OK);
  }
  mkdirSync(folder, { recursive: true });
}

/** Makes the file's folder, and refuses now what could not be written after long work. */
export function prepareToWrite(path: string): void {
  onPath(path, () => {
    makeFolder(dirname(path));
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) fail('pathIsFolder', { path });
  });
}

const partialBeside = (path: string): string => join(dirname(path), `.${randomUUID()}.partial`);

/** The file appears whole or not at all, and an older one survives a failure. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  prepareToWrite(path);
  const partial = partialBeside(path);
  try {
    onPath(path, () => {
      writeFileSync(partial, content, { flush: true });
      renameSync(partial, path);
    });
  } finally {
    rmSync(partial, { force: true });
  }
}

/** As `writeWhole`, for a file that `write` makes bit by bit under the name it is given. */
export async function makeWhole(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  prepareToWrite(path);
  const partial = partialBeside(path);
  try {
    await write(partial);
    const file = await open(partial, 'r+');
    await file.sync().finally(() => file.close());
    onPath(path, () => renameSync(partial, path));
  } finally {
    rmSync(partial, { force: true });
  }
}
