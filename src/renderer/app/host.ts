import { BRIDGE_NAME, type Call, type DesktopBridge, type Emit, type HostFunctions } from '#shared/contract/index.ts';
import { link } from '#shared/link.ts';
import { packedChannel } from '#shared/packed-channel.ts';
import { problem, ProblemError } from '#shared/problem.ts';

const listeners: Emit[] = [];
const emit: Emit = (...event) => listeners.forEach((listener) => listener(...event));

function socketBridge(): DesktopBridge {
  const socket = new WebSocket(new URL('link', location.href.replace(/^http/, 'ws')));
  socket.binaryType = 'arraybuffer';
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  socket.addEventListener('close', () => {
    host.$close(new ProblemError(problem('stationGone')));
    emit('rig', null);
    emit('jobs', []);
    emit('notice', problem('stationGone'));
  });
  return {
    send: (message) => void opened.then(() => socket.send(message as Uint8Array<ArrayBuffer>)),
    onMessage: (listener) =>
      socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => listener(new Uint8Array(data))),
  };
}

const desktopBridge = (window as { [BRIDGE_NAME]?: DesktopBridge })[BRIDGE_NAME];

export const isDesktop = desktopBridge !== undefined;
export const host = link<Required<HostFunctions>>({ emit }, packedChannel(desktopBridge ?? socketBridge()));
export const call = ((name: string, input: unknown = {}) => host.call(name, input)) as Call;

export function onEvent(listener: Emit): void {
  listeners.push(listener);
}
