import { decode, encode } from '@msgpack/msgpack';
import type { DesktopBridge } from './contract/index.ts';
import type { Channel } from './link.ts';

/** Pages talk in MessagePack in both hosts, so what the browser tests see is what the desktop shell carries. */
export function packedChannel(bytes: DesktopBridge): Channel {
  return {
    post: (message) => bytes.send(encode(message, { ignoreUndefined: true })),
    on: (listener) => bytes.onMessage((message) => listener(decode(message))),
  };
}
