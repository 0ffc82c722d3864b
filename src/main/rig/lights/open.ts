import { fail } from '#shared/problem.ts';
import { MAX_LIGHT_LEVEL, type LightLevels, type LightsSetup } from '#shared/rig/lights.ts';
import { openTextLine } from '../links/serial.ts';
import type { Lights } from './lights.ts';
import { LIGHT_PROTOCOLS, type Exchange } from './protocols.ts';

/** Opening sends nothing; `read` tests the connection. */
export async function openLights(setup: Exclude<LightsSetup, { driver: 'simulated' }>): Promise<Lights> {
  return setup.driver === 'manual' ? manualLights() : openSerialLights(setup);
}

/** Lights with knobs: the levels are whatever the operator typed. */
function manualLights(): Lights {
  let typed: LightLevels = [0, 0];
  return {
    write(levels) {
      typed = levels;
      return Promise.resolve();
    },
    read: () => Promise.resolve(typed),
    close: () => Promise.resolve(),
  };
}

async function openSerialLights(setup: Extract<LightsSetup, { path: string }>): Promise<Lights> {
  const protocol = LIGHT_PROTOCOLS[setup.driver];
  const port = setup.path;
  const line = await openTextLine(port, setup.baudRate, setup.replyTimeoutMs);

  async function exchange({ request, replyLength, isValid }: Exchange): Promise<string> {
    const { refusal } = protocol;
    const reply = await line.ask(
      request,
      (text) => text.length >= (text[0] === refusal[0] ? refusal.length : replyLength),
    );
    if (reply === refusal) fail('lightsRefused', { port, request });
    if (!isValid(reply)) fail('linkGarbled', { port });
    return reply;
  }

  async function readLevel(channel: number): Promise<number> {
    const level = protocol.levelIn(await exchange(protocol.read(channel)));
    if (level > MAX_LIGHT_LEVEL) fail('linkGarbled', { port });
    return level;
  }

  return {
    async write(levels) {
      for (const step of levels.flatMap((level, channel) => protocol.set(channel, level))) await exchange(step);
    },
    read: async () => [await readLevel(0), await readLevel(1)],
    close: () => line.close(),
  };
}
