import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { link } from '#shared/link.ts';
import { packedChannel } from '#shared/packed-channel.ts';
import { describeProblem } from '#shared/problem.ts';

/** Talks to `serve` as a page does, and remembers what a page would have been shown. */
export async function connectPage(url: string) {
  const socket = new WebSocket(new URL('link', url.replace('http', 'ws')));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const page = {
    rig: null,
    notices: [] as string[],
    host: link(
      {
        emit(name, payload) {
          if (name === 'rig') page.rig = payload;
          if (name === 'notice') page.notices.push(describeProblem(payload));
        },
      },
      packedChannel({
        send: (message) => socket.send(message),
        onMessage: (listener) => socket.on('message', listener),
      }),
    ),
    call: (name: string, input = {}) => page.host.call(name, input),
    leave: () => socket.terminate(),
  };
  return page;
}
