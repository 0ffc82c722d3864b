import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { refusal, startServer } from '../support/cli.ts';

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume().statusCode;
}

const canLink = (url, options) => {
  const socket = new WebSocket(new URL('link', url.replace('http', 'ws')), options);
  return once(socket, 'open').then(
    () => (socket.close(), true),
    () => false,
  );
};

test('serve answers only on loopback, with its token, Host and Origin', async () => {
  const { url, child, exited } = await startServer();
  const { origin, hostname, port } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  expect((await fetch(url)).headers.get('content-security-policy')).toMatch(/^default-src 'self'/);
  expect(await statusOf(`${origin}/wrong/index.html`)).toBe(403);
  expect(await statusOf(url, { host: `elsewhere.example:${port}` })).toBe(403);
  expect(await statusOf(url, { origin: 'http://elsewhere.example' })).toBe(403);
  expect(await statusOf(new URL('assets/..%2f..%2fmain%2fcli.js', url))).toBe(404);
  expect(await canLink(url, { origin })).toBe(true);
  expect(await canLink(url, { origin: 'http://elsewhere.example' })).toBe(false);
  expect(await canLink(`${origin}/wrong/`, { origin })).toBe(false);
  expect(await refusal(['serve', '--port', port])).toMatch(/in use/);
  child.kill('SIGINT');
  expect(await exited).toBe(0);
});
