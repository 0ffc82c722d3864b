import type { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type ModbusClient from 'modbus-serial';
import { fail } from '#shared/problem.ts';
import type { ModbusLink } from '#shared/rig/link.ts';
import { hex } from '../hex.ts';
import { failToOpen } from './serial.ts';

/** Three and a half characters of eleven bits. */
const FRAME_GAP_BITS = 38.5;

export function registerName(address: number): string {
  return `0x${hex(address, 4)}`;
}

/** The holding registers and coils of one station. One request at a time. */
export class Modbus {
  private constructor(
    private readonly client: ModbusClient,
    private readonly link: ModbusLink,
  ) {}

  static async open(link: ModbusLink): Promise<Modbus> {
    const { default: Client } = await import('modbus-serial');
    const client = new Client();
    client.setID(link.station);
    client.setTimeout(link.replyTimeoutMs);
    // An error closes the port, which the request under way reports.
    client.on('error', () => undefined);
    const modbus = new Modbus(client, link);
    try {
      await connect(client, link);
    } catch (error) {
      await modbus.close();
      failToOpen(modbus.#port, error);
    }
    return modbus;
  }

  async read(address: number, count = 1): Promise<number[]> {
    const { data } = await this.#request(address, () => this.client.readHoldingRegisters(address, count));
    if (data.length !== count) fail('linkGarbled', { port: this.#port });
    return data;
  }

  async write(address: number, value: number, cancelled?: AbortSignal): Promise<void> {
    const echo = await this.#request(address, () => this.client.writeRegister(address, value), cancelled);
    if (echo.address !== address || echo.value !== value) fail('linkGarbled', { port: this.#port });
  }

  async writeCoils(address: number, values: boolean[]): Promise<void> {
    const echo = await this.#request(address, () => this.client.writeCoils(address, values));
    if (echo.address !== address || echo.length !== values.length) fail('linkGarbled', { port: this.#port });
  }

  /** Closes, and withdraws any request that the system would go on sending until the cable is back. */
  abandon(): Promise<void> {
    if (this.link.kind === 'tcp' && this.client.isOpen) (streamOf(this.client) as Socket).resetAndDestroy();
    return this.close();
  }

  close(): Promise<void> {
    return new Promise((resolve) => {
      // Closing a socket politely waits for a peer that may be gone.
      if (this.link.kind === 'tcp') this.client.destroy(() => resolve());
      else this.client.close(() => resolve());
    });
  }

  get #port(): string {
    return this.link.kind === 'tcp' ? `${this.link.host}:${this.link.port}` : this.link.path;
  }

  async #request<Reply>(address: number, send: () => Promise<Reply>, cancelled?: AbortSignal): Promise<Reply> {
    if (this.link.kind === 'rtu') await delay(2 + (1000 * FRAME_GAP_BITS) / this.link.baudRate);
    cancelled?.throwIfAborted();
    try {
      return await send();
    } catch (error) {
      const port = this.#port;
      const { modbusCode: exception, errno } = error as { modbusCode?: number; errno?: string };
      if (!this.client.isOpen) fail('linkLost', { port });
      // Exceptions 10 and 11 are a gateway saying that the device behind it is silent.
      if (errno === 'ETIMEDOUT' || exception === 10 || exception === 11) fail('linkSilent', { port });
      if (exception !== undefined) fail('modbusRefused', { port, register: registerName(address), exception });
      fail('linkGarbled', { port });
    }
  }
}

async function connect(client: ModbusClient, link: ModbusLink): Promise<void> {
  if (link.kind === 'tcp') return client.connectTCP(link.host, { port: link.port });
  const { path, baudRate, dataBits, parity, stopBits } = link;
  const framing = { baudRate, dataBits, parity, stopBits };
  if (link.kind === 'rtu') return client.connectRTUBuffered(path, framing);
  await client.connectAsciiSerial(path, framing);
  containAsciiErrors(client);
}

function streamOf(client: ModbusClient): unknown {
  return (client as unknown as { _port: { _client: unknown } })._port._client;
}

/** modbus-serial's ASCII port lets a write error or an empty frame escape as an exception that ends the process. */
function containAsciiErrors(client: ModbusClient): void {
  const serialPort = streamOf(client) as EventEmitter;
  const [parse] = serialPort.listeners('data') as ((bytes: Buffer) => void)[];
  serialPort.removeListener('data', parse);
  serialPort.on('error', () => undefined);
  serialPort.on('data', (bytes: Buffer) => {
    try {
      parse(bytes);
    } catch {
      // The request times out, as it does for any other frame that cannot be decoded.
    }
  });
}
