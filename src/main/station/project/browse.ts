import { readdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { onPath } from '#formats/files.ts';
import { leadsToFolder } from '#formats/folders.ts';
import type { FolderListing } from '#shared/contract/project.ts';

/** For choosing a path in a browser, which has no dialog that yields one. */
export function listFolder(anyFolder: string): FolderListing {
  const folder = resolve(anyFolder);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const entries = onPath(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.'))
    .map((entry) => ({ name: entry.name, path: join(folder, entry.name), isFolder: leadsToFolder(folder, entry) }))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name));
  return { folder: join(folder, sep), parent: dirname(folder), entries };
}
