import type { z } from 'zod';
import { simulatedBelt } from '#rig/simulator/belt.ts';
import { openSimulatedCamera } from '#rig/simulator/camera.ts';
import { simulatedLights } from '#rig/simulator/lights.ts';
import { SimulatedWorld } from '#rig/simulator/world.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import { simulatorSetupSchema } from '#shared/rig/simulator.ts';

type Setup = z.input<typeof simulatorSetupSchema>;

export const FLAWLESS = { vignetting: 0, unevenLights: 0, flicker: 0, warmUpDrift: 0 };

/** The usual field of view at a sixteenth of the pixels, on a stepped clock. */
export function smallWorld(setup: Setup = {}) {
  const small = { clock: 'stepped', sensorWidthPx: 612, sensorHeightPx: 512, mmPerPixel: 0.4 };
  return new SimulatedWorld(simulatorSetupSchema.parse({ ...small, ...setup }));
}

export function smallRig(setup: Setup = {}) {
  const world = smallWorld(setup);
  const camera = openSimulatedCamera(world);
  camera.apply({ pixelFormat: 'mono8' });
  const shoot = (settings: Partial<CameraSettings> = {}) => {
    const { region, pixelFormat } = camera.apply(settings);
    const pixels = new Uint8Array(region.widthPx * region.heightPx * (pixelFormat === 'rgb8' ? 3 : 1));
    return { ...camera.grab(pixels, 30_000)!, pixels };
  };
  return { world, camera, shoot, lights: simulatedLights(world), belt: simulatedBelt(world) };
}

export type Frame = ReturnType<ReturnType<typeof smallRig>['shoot']>;

export function pixelsWhere({ pixels, widthPx }: Frame, wanted: (x: number, y: number) => boolean) {
  return pixels.filter((_, index) => wanted(index % widthPx, Math.floor(index / widthPx)));
}

export function mean(values: ArrayLike<number>) {
  return Float64Array.from(values).reduce((sum, value) => sum + value, 0) / values.length;
}

/** The root mean square of the difference between a frame and another moved back by (dx, dy). */
export function mismatch(first: Frame, second: Frame, dx = 0, dy = 0) {
  const { widthPx, heightPx } = first;
  let sum = 0;
  let count = 0;
  for (let y = Math.max(0, -dy); y < heightPx - Math.max(0, dy); y++) {
    for (let x = Math.max(0, -dx); x < widthPx - Math.max(0, dx); x++, count++) {
      sum += (first.pixels[y * widthPx + x] - second.pixels[(y + dy) * widthPx + x + dx]) ** 2;
    }
  }
  return Math.sqrt(sum / count);
}
