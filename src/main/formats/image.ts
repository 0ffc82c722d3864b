import { CompressionType, FastResizeFilter, FilterType, JsColorType, type Metadata, Transformer } from '@napi-rs/image';
import { centreSquare, toRgba, toRgbPixels } from '#core/imaging/pixels.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { fail, messageOf } from '#shared/problem.ts';
import { checkImageFile } from './image-file.ts';
import { isPlainPng } from './png.ts';

export { isImageName } from './image-file.ts';

const FIRST_SIDEWAYS_ORIENTATION = 5;

function toEightBits(raw: Buffer, colourType: JsColorType): Uint8Array {
  if (colourType < JsColorType.L16) return raw;
  const { buffer } = new Uint8Array(raw);
  const isFloat = colourType >= JsColorType.Rgb32F;
  const wide = isFloat ? new Float32Array(buffer) : new Uint16Array(buffer);
  const scale = isFloat ? 255 : 1 / 257;
  const narrow = new Uint8ClampedArray(wide.length);
  for (let index = 0; index < wide.length; index++) narrow[index] = wide[index] * scale;
  return new Uint8Array(narrow.buffer);
}

function toImage(raw: Buffer, { width, height, orientation = 1, colorType }: Metadata): RgbImage {
  const samples = toEightBits(raw, colorType);
  const [widthPx, heightPx] = orientation >= FIRST_SIDEWAYS_ORIENTATION ? [height, width] : [width, height];
  return { widthPx, heightPx, pixels: toRgbPixels(samples, samples.length / (width * height)) };
}

/** Decodes by content, whatever the file was called, and turns the picture upright. */
export function decodeImageSync(bytes: Uint8Array): RgbImage {
  const size = checkImageFile(bytes);
  try {
    const decoder = new Transformer(bytes);
    // Asking for a PNG's metadata decodes it a second time, and every stored crop is a plain PNG.
    if (isPlainPng(bytes)) {
      const samples = decoder.rawPixelsSync();
      return { ...size, pixels: toRgbPixels(samples, samples.length / (size.widthPx * size.heightPx)) };
    }
    const metadata = decoder.metadataSync(true);
    return toImage(decoder.rotate().rawPixelsSync(), metadata);
  } catch (error) {
    return fail('imageDamaged', { message: messageOf(error) });
  }
}

function transformerOf(image: RgbImage): Transformer {
  return Transformer.fromRgbaPixels(toRgba(image), image.widthPx, image.heightPx);
}

export function encodePng(image: RgbImage): Buffer {
  return transformerOf(image).pngSync({ compressionType: CompressionType.Fast, filterType: FilterType.Paeth });
}

/** The crop rule for a picture of any size: its centre square, resized. Import and `classify` share it. */
export function toCrop(image: RgbImage): { crop: RgbImage; scaleFactor: number } {
  const square = centreSquare(image);
  const scaleFactor = CROP_SIDE_PX / square.widthPx;
  if (scaleFactor === 1) return { crop: square, scaleFactor };
  const rgba = transformerOf(square)
    .fastResize({ width: CROP_SIDE_PX, height: CROP_SIDE_PX, filter: FastResizeFilter.CatmullRom })
    .rawPixelsSync();
  return { crop: { widthPx: CROP_SIDE_PX, heightPx: CROP_SIDE_PX, pixels: toRgbPixels(rgba, 4) }, scaleFactor };
}
