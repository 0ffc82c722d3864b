import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** The folder of real photographs. Tests that need it skip themselves when it is unset. */
export const REAL_DATA = process.env.GANGUELAB_REAL_DATA;

/** A Python with scikit-learn, scikit-image, SciPy and ONNX Runtime. Tests that need it skip themselves without it. */
export const PYTHON = process.env.GANGUELAB_PYTHON;

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder, with a Chinese name and a space as users' folders have, removed after the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ganguelab 测试-'));
  made.push(folder);
  return folder;
}
