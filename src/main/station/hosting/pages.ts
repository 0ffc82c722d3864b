import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { Call } from '#shared/contract/index.ts';
import type { PictureKind } from '#shared/contract/dataset.ts';
import { entryPath } from '../entries.ts';

const SECURITY_HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** The built interface and the project's pictures, below `basePath`. Both hosts serve this one app. */
export function createPages(call: Call, basePath: string): Hono {
  const root = dirname(entryPath('renderer/index.html'));
  const files = ['index.html', ...readdirSync(join(root, 'assets')).map((name) => `assets/${name}`)];
  const app = new Hono().basePath(basePath);
  // One route for each built file, so that no request can name another.
  for (const file of files) {
    app.get(`/${file}`, async (context) =>
      context.body(await readFile(join(root, file)), 200, {
        ...SECURITY_HEADERS,
        'Content-Type': getMimeType(file) ?? 'application/octet-stream',
      }),
    );
  }
  app.get('/pictures/:opening/:kind/:id', async (context) => {
    const { kind, id } = context.req.param();
    const png = await call('dataset.picture', { kind: kind as PictureKind, id: Number(id) });
    return context.body(new Uint8Array(png), 200, {
      ...SECURITY_HEADERS,
      'Content-Type': 'image/png',
      'Cache-Control': 'private, max-age=86400, immutable',
    });
  });
  return app.onError((_, context) => context.notFound());
}
