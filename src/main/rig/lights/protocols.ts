import { hex } from '../hex.ts';

/** A request, and how to know and understand its reply. */
export interface Exchange {
  request: string;
  replyLength: number;
  isValid: (reply: string) => boolean;
}

/** Channels count from 0. */
export interface LightProtocol {
  refusal: string;
  set(channel: number, level: number): Exchange[];
  read(channel: number): Exchange;
  levelIn(reply: string): number;
}

function acknowledged(request: string, acknowledgement: string): Exchange {
  return { request, replyLength: 1, isValid: (reply) => reply === acknowledgement };
}

function xorOf(text: string): number {
  return Buffer.from(text).reduce((sum, byte) => sum ^ byte);
}

const DOLLAR_COMMANDS = { on: 1, off: 2, set: 3, read: 4 };

function dollarFrame(command: keyof typeof DOLLAR_COMMANDS, channel: number, value = 0): string {
  const body = `$${DOLLAR_COMMANDS[command]}${channel + 1}${hex(value, 3)}`;
  return body + hex(xorOf(body), 2);
}

const dollar: LightProtocol = {
  refusal: '&',
  set: (channel, level) => [
    acknowledged(dollarFrame('set', channel, level), '$'),
    acknowledged(dollarFrame(level > 0 ? 'on' : 'off', channel), '$'),
  ],
  read: (channel) => ({
    request: dollarFrame('read', channel),
    replyLength: 8,
    // The checksum covers the characters as sent, in whichever case.
    isValid: (reply) =>
      new RegExp(`^\\$4${channel + 1}[0-9a-f]{5}$`, 'i').test(reply) &&
      xorOf(reply.slice(0, 6)) === parseInt(reply.slice(6), 16),
  }),
  levelIn: (reply) => parseInt(reply.slice(3, 6), 16),
};

const SA_CHANNELS = ['A', 'B'];

const sa: LightProtocol = {
  refusal: 'NG',
  set: (channel, level) => [
    acknowledged(`S${SA_CHANNELS[channel]}${String(level).padStart(4, '0')}#`, SA_CHANNELS[channel]),
    // In its other mode the controller stays dark, yet reads its levels back as if lit.
    acknowledged('SH#', 'H'),
  ],
  read: (channel) => ({
    request: `S${SA_CHANNELS[channel]}#`,
    replyLength: 5,
    isValid: (reply) => new RegExp(`^${SA_CHANNELS[channel].toLowerCase()}\\d{4}$`).test(reply),
  }),
  levelIn: (reply) => Number(reply.slice(1)),
};

export const LIGHT_PROTOCOLS = { dollar, sa };
