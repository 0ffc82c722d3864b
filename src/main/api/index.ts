// What `import 'ganguelab'` gives. Nothing that it reaches may load a package: it runs without node_modules.
import { toRgbPixels } from '#core/imaging/pixels.ts';
import { classifyCrop } from '#core/trust/judge.ts';
import { type Model, modelFromText, readModelFile } from '#formats/model-file.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { fail } from '#shared/problem.ts';
import { inLanguage } from '#shared/texts/text.ts';
import type * as Published from './published.d.ts';

const CHANNEL_COUNTS = [1, 3, 4];

function cropOf(pixels: unknown): RgbImage {
  const refuse = (found: string): never => fail('notACrop', { sidePx: CROP_SIDE_PX, found });
  if (!(pixels instanceof Uint8Array || pixels instanceof Uint8ClampedArray)) {
    return refuse(pixels?.constructor.name ?? String(pixels));
  }
  const channels = pixels.length / CROP_SIDE_PX ** 2;
  if (!CHANNEL_COUNTS.includes(channels)) refuse(`${pixels.length} bytes`);
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.length);
  return { widthPx: CROP_SIDE_PX, heightPx: CROP_SIDE_PX, pixels: toRgbPixels(bytes, channels) };
}

function publish(model: Model): Published.Model {
  const { createdAt, simulated, result, testCrops, imaging, limits } = model.card;
  return {
    card: {
      createdAt,
      simulated,
      testAccuracy: result.testAccuracy,
      testCrops,
      imaging,
      limits: limits.map((limit) => inLanguage(limit, 'en')),
    },
    classify: (pixels) => classifyCrop(model, cropOf(pixels)),
  };
}

export const loadModel: typeof Published.loadModel = (path) => publish(readModelFile(path));

export const modelFromBytes: typeof Published.modelFromBytes = (bytes) =>
  publish(modelFromText(new TextDecoder().decode(bytes), `(${bytes.length} bytes)`));
