import { existsSync, globSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';

test('every link and picture in the built manual leads somewhere', () => {
  const pages = globSync(`${fileURLToPath(new URL('../../out/manual', import.meta.url))}/**/*.html`);
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/(?:href|src)="(?!https?:)([^"]+)"/g)].map(
      ([, link]) => new URL(link, pathToFileURL(page)),
    ),
  );
  const isThere = (url) =>
    existsSync(url) && (!url.hash || readFileSync(url, 'utf8').includes(`id="${url.hash.slice(1)}"`));
  expect(targets.length).toBeGreaterThan(100);
  expect(targets.filter((url) => !isThere(url)).map(String)).toEqual([]);
});
