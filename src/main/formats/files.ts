import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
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

export function isFolder(path: string): boolean {
  return onPath(path, () => statSync(path).isDirectory());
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

/** False for a link that leads nowhere, or only to itself. */
export function leadsToFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Folders that Windows and macOS put on sticks and in archives. */
const SYSTEM_NAMES = /^(\.|\$RECYCLE\.BIN$|System Volume Information$|__MACOSX$)/i;

function walk(folder: string, ancestors: string[]): string[] {
  const real = onPath(folder, () => realpathSync(folder));
  if (ancestors.includes(real)) return [];
  return onPath(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !SYSTEM_NAMES.test(name))
    .flatMap((entry) => {
      const { name } = entry;
      const isInner = entry.isSymbolicLink() ? leadsToFolder(join(folder, name)) : entry.isDirectory();
      return isInner ? walk(join(folder, name), [...ancestors, real]).map((file) => `${name}/${file}`) : name;
    });
}

/**
 * Every file below a folder, with forward slashes, in one order on all systems.
 * Links are followed, but not round in a circle. Hidden names are left out.
 */
export function filesBelow(folder: string): string[] {
  return walk(folder, []).sort();
}
