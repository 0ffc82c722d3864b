import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type WebSocket, WebSocketServer } from 'ws';
import { createPages } from '#station/hosting/pages.ts';
import type { Workstation } from '#station/hosting/workstation.ts';
import { MAX_MESSAGE_BYTES } from '#shared/link.ts';
import { attempt, fail } from '#shared/problem.ts';

const LOOPBACK = '127.0.0.1';

export interface WebHost {
  url: string;
  close(): void;
}

/** A web page must not start a conveyor: a request needs the token, our own Host, and no other site's Origin. */
function isTrusted({ url, headers, socket }: IncomingMessage, token: string): boolean {
  const { host = '', origin = `http://${host}` } = headers;
  const ownHosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${socket.localPort}`);
  return ownHosts.includes(host) && origin === `http://${host}` && url?.split('/')[1] === token;
}

function joinPage(socket: WebSocket, workstation: Workstation): void {
  const leave = workstation.connectPage({
    send: (message) => socket.send(message),
    onMessage: (listener) =>
      socket.on('message', (message: Buffer) => {
        void attempt(() => listener(message)).then((outcome) => 'problem' in outcome && socket.terminate());
      }),
  });
  socket.on('error', () => socket.terminate());
  socket.once('close', () => void leave());
}

/** Port 0 takes any free one. The token is in the path, as a cookie would also go to other ports of this machine. */
export async function serve(workstation: Workstation, port: number): Promise<WebHost> {
  const token = randomBytes(24).toString('base64url');
  const answer = getRequestListener(createPages(workstation.supervisor.call, `/${token}`).fetch);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const server = createServer((request, response) => {
    if (isTrusted(request, token)) void answer(request, response);
    else
      response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Open the address that ganguelab serve printed.');
  });
  server.on('upgrade', (request, socket, head) => {
    if (isTrusted(request, token)) sockets.handleUpgrade(request, socket, head, (page) => joinPage(page, workstation));
    else socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });

  await once(server.listen(port, LOOPBACK), 'listening').catch(() => fail('portTaken', { port }));
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/index.html`,
    close(): void {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
