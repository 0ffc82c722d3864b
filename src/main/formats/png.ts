import { crc32 } from 'node:zlib';

const FIRST_CHUNK_AT = 8;
const HEADER_END = 33;
const BIT_DEPTH_AT = 24;
const COLOUR_TYPE_AT = 25;
const HAS_ALPHA = 4;
const PLAIN_CHUNKS = ['IHDR', 'PLTE', 'IDAT', 'IEND', 'pHYs', 'sRGB', 'tIME'];
const SIMULATED_TEXT = Buffer.from('tEXtSource\0GangueLab simulator');

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Whether a file is a whole 8-bit PNG with nothing that changes how it is shown, such as gamma or rotation. */
export function isPlainPng(bytes: Uint8Array): boolean {
  const file = bufferOf(bytes);
  if (file.toString('latin1', 1, 4) !== 'PNG' || file[BIT_DEPTH_AT] !== 8) return false;
  let at = FIRST_CHUNK_AT;
  while (at + 12 <= file.length && PLAIN_CHUNKS.includes(file.toString('latin1', at + 4, at + 8))) {
    at += 12 + file.readUInt32BE(at);
  }
  return at === file.length;
}

export function hasAlpha(png: Uint8Array): boolean {
  return (png[COLOUR_TYPE_AT] & HAS_ALPHA) !== 0;
}

/** The mark goes into the picture itself, so that it survives being copied away from its label sheet. */
export function withSimulatedMark(png: Uint8Array): Buffer {
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(SIMULATED_TEXT.length - 4);
  checksum.writeUInt32BE(crc32(SIMULATED_TEXT));
  return Buffer.concat([png.subarray(0, HEADER_END), length, SIMULATED_TEXT, checksum, png.subarray(HEADER_END)]);
}

export function hasSimulatedMark(bytes: Uint8Array): boolean {
  return bufferOf(bytes)
    .subarray(HEADER_END + 4, HEADER_END + 4 + SIMULATED_TEXT.length)
    .equals(SIMULATED_TEXT);
}

export function pngDataUrl(png: Uint8Array): string {
  return `data:image/png;base64,${bufferOf(png).toString('base64')}`;
}
