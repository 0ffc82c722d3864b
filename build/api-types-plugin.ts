import { cpSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Puts the API's declarations where package.json says they are. */
export function apiTypesPlugin(): Plugin {
  return {
    name: 'ganguelab-api-types',
    writeBundle: () => cpSync('src/main/api/published.d.ts', 'out/api/index.d.ts'),
  };
}
