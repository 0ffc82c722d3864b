import { closeSync, openSync, readSync } from 'node:fs';
import { APPLICATION_ID } from './migrations/index.ts';

const HEADER_BYTES = 100;
const USER_VERSION_AT = 60;
const APPLICATION_ID_AT = 68;

/**
 * A project file's format number: 0 for an empty file, and nothing for a file of another kind.
 * It reads the bytes itself, because SQLite may write to a database that it merely opens.
 */
export function projectFormatOf(path: string): number | undefined {
  const header = Buffer.alloc(HEADER_BYTES);
  const file = openSync(path, 'r');
  try {
    if (readSync(file, header) === 0) return 0;
  } finally {
    closeSync(file);
  }
  return header.readUInt32BE(APPLICATION_ID_AT) === APPLICATION_ID ? header.readUInt32BE(USER_VERSION_AT) : undefined;
}
