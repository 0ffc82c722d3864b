import { existsSync } from 'node:fs';
import { onPath, prepareToWrite, writeWhole } from '#formats/files.ts';
import { projectFormatOf } from '#store/header.ts';
import { fail } from '#shared/problem.ts';

/** Refuses a report's or model's path that cannot be written, or that is a project's. */
export function prepareToExport(path: string): void {
  prepareToWrite(path);
  if (existsSync(path) && onPath(path, () => projectFormatOf(path))) fail('wouldOverwriteProject', { path });
}

export function exportFile(path: string, content: string | Uint8Array): void {
  prepareToExport(path);
  writeWhole(path, content);
}
