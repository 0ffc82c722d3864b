import { setTimeout as delay } from 'node:timers/promises';
import { SerialPort } from 'serialport';
import { onTestFinished } from 'vitest';
import { lightsSetupSchema, type LightsSetup } from '#shared/rig/lights.ts';
import { serialCable } from './socat.ts';

function withChecksum(body: string) {
  let sum = 0;
  for (const character of body) sum ^= character.charCodeAt(0);
  return body + sum.toString(16).padStart(2, '0');
}

function answerDollar(request: string, levels: number[]) {
  if (withChecksum(request.slice(0, 6)).toUpperCase() !== request) return '&';
  const channel = Number(request[2]) - 1;
  if (request[1] === '3') levels[channel] = parseInt(request.slice(3, 6), 16);
  return request[1] === '4' ? withChecksum(request.slice(0, 3) + levels[channel].toString(16).padStart(3, '0')) : '$';
}

function answerSa(request: string, levels: number[]) {
  const [letter, digits] = [request[1], request.slice(2, -1)];
  if (letter === 'H') return 'H';
  const channel = 'AB'.indexOf(letter);
  if (!digits) return letter.toLowerCase() + String(levels[channel]).padStart(4, '0');
  levels[channel] = Number(digits);
  return letter;
}

const DIALECTS = { dollar: { frame: /^.{8}/, answer: answerDollar }, sa: { frame: /^.*?#/, answer: answerSa } };

/** A light controller at the far end of a serial cable. It replies a character at a time. */
export async function startLightController(driver: keyof typeof DIALECTS, replyTimeoutMs = 3000) {
  const cable = await serialCable();
  const { frame, answer } = DIALECTS[driver];
  const controller = {
    setup: lightsSetupSchema.parse({ driver, path: cable.path, replyTimeoutMs }) as Extract<
      LightsSetup,
      { path: string }
    >,
    levels: [0, 0],
    requests: [] as string[],
    /** Sent in place of every reply; empty for silence. */
    forcedReply: undefined as string | undefined,
    unplug: cable.unplug,
    async plugIn() {
      await cable.plugIn();
      await listen();
    },
  };

  async function listen() {
    const port = new SerialPort({ path: cable.devicePath, baudRate: 9600 });
    await new Promise((resolve, reject) => port.once('open', resolve).on('error', reject));
    onTestFinished(() => new Promise<void>((resolve) => port.close(() => resolve())));
    let received = '';
    port.on('data', async (bytes: Buffer) => {
      received += bytes.toString('latin1');
      const request = frame.exec(received)?.[0];
      if (!request) return;
      received = received.slice(request.length);
      controller.requests.push(request);
      for (const character of controller.forcedReply ?? answer(request, controller.levels)) {
        port.write(character, 'latin1');
        await delay(1);
      }
    });
  }

  await listen();
  return controller;
}
