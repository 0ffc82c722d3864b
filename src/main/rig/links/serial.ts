import { promisify } from 'node:util';
import { fail, messageOf } from '#shared/problem.ts';
import type { SerialPortInfo } from '#shared/rig/link.ts';

export async function listSerialPorts(): Promise<SerialPortInfo[]> {
  const { SerialPort } = await import('serialport');
  const ports = (await SerialPort.list()) as SerialPortInfo[];
  return ports.map(({ path, manufacturer }) => ({ path, manufacturer }));
}

/** serialport gives no error codes, only the wording of Linux or Windows. */
export function failToOpen(port: string, error: unknown): never {
  const reason = messageOf(error);
  if (/no such file|file not found/i.test(reason)) fail('serialPortMissing', { port });
  if (/cannot lock|busy|access denied/i.test(reason)) fail('serialPortBusy', { port });
  if (/permission denied/i.test(reason)) fail('serialPortForbidden', { port });
  fail('linkUnavailable', { port, reason });
}

/** An 8N1 line for text protocols whose replies have no terminator. One request at a time. */
export interface TextLine {
  /** Resolves with what has arrived once `isComplete` accepts it. */
  ask(request: string, isComplete: (reply: string) => boolean): Promise<string>;
  close(): Promise<void>;
}

export async function openTextLine(path: string, baudRate: number, replyTimeoutMs: number): Promise<TextLine> {
  const { SerialPort } = await import('serialport');
  const port = new SerialPort({ path, baudRate, autoOpen: false });
  await promisify(port.open.bind(port))().catch((error: unknown) => failToOpen(path, error));

  let onText: ((text: string) => void) | undefined;
  port.on('data', (bytes: Buffer) => onText?.(bytes.toString('latin1')));
  // An error closes the port, which the request under way reports.
  port.on('error', () => undefined);

  return {
    async ask(request, isComplete) {
      let reply = '';
      if (port.isOpen) {
        await new Promise<void>((resolve) => {
          const deadline = setTimeout(resolve, replyTimeoutMs);
          onText = (text) => {
            reply += text;
            if (!isComplete(reply)) return;
            clearTimeout(deadline);
            resolve();
          };
          port.write(request, 'latin1');
        });
        onText = undefined;
      }
      if (isComplete(reply)) return reply;
      if (!port.isOpen) fail('linkLost', { port: path });
      fail(reply ? 'linkGarbled' : 'linkSilent', { port: path });
    },
    async close() {
      if (port.isOpen) await promisify(port.close.bind(port))();
    },
  };
}
