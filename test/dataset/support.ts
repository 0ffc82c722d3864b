import { encodePng } from '#formats/image.ts';
import { ProjectService } from '#station/project/service.ts';
import { onTestFinished } from 'vitest';
import { newProjectPath, texture } from '../support/pictures.ts';

export const png = (seed, label = 'coal') => encodePng(texture(label, seed));

export const idsOf = async (call, filter = {}) => [
  ...new Uint32Array(new Uint8Array(await call('dataset.find', { order: 'oldest', ...filter })).buffer),
];

export const detailsOf = async (call, filter = {}) =>
  Promise.all((await idsOf(call, filter)).map((id) => call('dataset.details', { id })));

/** A picture whose pixel at x, y is `valueAt`'s grey. */
export function drawn(valueAt: (x: number, y: number) => number) {
  const pixels = new Uint8ClampedArray(200 * 200 * 3);
  for (let at = 0; at < 200 * 200; at++) pixels.fill(valueAt(at % 200, Math.floor(at / 200)), 3 * at, 3 * at + 3);
  return { widthPx: 200, heightPx: 200, pixels: new Uint8Array(pixels.buffer) };
}

/** One of the eight ways to turn and flip, made `gain` times as bright. */
export function turned({ pixels }, turn: number, gain = 1) {
  return drawn((x, y) => {
    const [across, down] = turn & 4 ? [y, x] : [x, y];
    return gain * pixels[3 * (200 * (turn & 2 ? 199 - down : down) + (turn & 1 ? 199 - across : across))];
  });
}

/** As `openProject`, with the project itself too. */
export async function openService(path = newProjectPath()) {
  const service = new ProjectService(() => undefined);
  onTestFinished(() => service.close());
  await service.dispatch('project.open', { path, create: true });
  return { call: service.dispatch, context: service.context, path };
}

export function capturedCrop(seed: number, label: string, facts = {}) {
  const conditions = { camera: { exposureUs: 500, gainDb: 0 }, beltSpeedMps: 0.1, mmPerPixel: 0.1, ...facts };
  const crop = texture(label, seed);
  return { crop, overview: texture(label, seed, 32, 32), label, lump: `lump ${seed}`, simulated: false, conditions };
}
