import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from './files.ts';

export function isFolder(path: string): boolean {
  return onPath(path, () => statSync(path).isDirectory());
}

/** False for a link that leads nowhere, or only to itself. */
export function leadsToFolder(folder: string, entry: Dirent): boolean {
  const path = join(folder, entry.name);
  return entry.isSymbolicLink() ? existsSync(path) && statSync(path).isDirectory() : entry.isDirectory();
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
      return leadsToFolder(folder, entry)
        ? walk(join(folder, name), [...ancestors, real]).map((file) => `${name}/${file}`)
        : name;
    });
}

/**
 * Every file below a folder, with forward slashes, in one order on all systems.
 * Links are followed, but not round in a circle. Hidden names are left out.
 */
export function filesBelow(folder: string): string[] {
  return walk(folder, []).sort();
}
