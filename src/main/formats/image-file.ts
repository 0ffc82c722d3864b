import { imageMeta, type ImageMeta } from 'image-meta';
import { fail } from '#shared/problem.ts';

export const MAX_IMAGE_MB = 200;
const MAX_MEGAPIXELS = 64;
const MIN_SIDE_PX = 16;
const FORMATS = ['bmp', 'png', 'jpg', 'tiff', 'webp'];
const JPEG_START_OF_SCAN = 0xda;
const JPEG_END = Buffer.from([0xff, 0xd9]);

/** Names that start with a dot are the system's own, such as the ._ files that macOS leaves on a stick. */
export function isImageName(name: string): boolean {
  return /^[^.].*\.(bmp|png|jpe?g|jfif|tiff?|webp)$/i.test(name);
}

function readHeader(bytes: Uint8Array): ImageMeta {
  try {
    return imageMeta(bytes);
  } catch {
    return fail('imageUnknownFormat');
  }
}

/** Steps over the leading segments, since a thumbnail inside one has an end marker of its own. */
function isWholeJpeg(file: Buffer): boolean {
  let at = 2;
  while (at + 4 <= file.length && file[at + 1] !== JPEG_START_OF_SCAN) {
    at += file[at + 1] === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
  return file.includes(JPEG_END, at);
}

/** Refuses, before any decoding, what the decoder would choke on or silently fill with grey. */
export function checkImageFile(bytes: Uint8Array): { widthPx: number; heightPx: number } {
  if (bytes.length === 0) fail('imageEmpty');
  const { type = '', width: widthPx, height: heightPx } = readHeader(bytes);
  if (!FORMATS.includes(type)) fail('imageUnknownFormat');
  if (widthPx * heightPx > MAX_MEGAPIXELS * 1e6) {
    fail('imageTooLarge', { widthPx, heightPx, limitMegapixels: MAX_MEGAPIXELS });
  }
  if (Math.min(widthPx, heightPx) < MIN_SIDE_PX) fail('imageTooSmall', { widthPx, heightPx, limitPx: MIN_SIDE_PX });
  if (type === 'jpg' && !isWholeJpeg(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)))
    fail('imageIncomplete');
  return { widthPx, heightPx };
}
