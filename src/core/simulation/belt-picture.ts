import { roundUp } from '#shared/arithmetic.ts';
import type { SimulatorSetup } from '#shared/rig/simulator.ts';
import { boxBlur, defocus, lensBlurPx, MAX_BLUR_PX, type Plane } from './blur.ts';
import type { SimulatorKernel } from './kernel.ts';
import type { Textures } from './textures.ts';
import { beltView, type BeltView } from './view.ts';

/** One loop of the belt and a view's length more, painted once, so that each frame is a plain window on it. */
export class BeltPicture {
  readonly #view: BeltView;
  readonly #plane: Plane;
  readonly #loopPx: number;
  readonly #still: number;
  readonly #moving: number;
  #blurPx = 1;

  constructor(
    private readonly kernel: SimulatorKernel,
    private readonly setup: SimulatorSetup,
    { grain, side, swell }: Textures,
  ) {
    this.#view = beltView(setup);
    this.#loopPx = 4 * side;
    const { runsAlongX } = this.#view;
    const lensPx = lensBlurPx(setup.defocusPx);
    const extent = (sensorPx: number, isAlong: boolean): number =>
      roundUp(sensorPx + lensPx + (isAlong ? this.#loopPx + MAX_BLUR_PX : 0), 8);
    const widthPx = extent(setup.sensorWidthPx, runsAlongX);
    const heightPx = extent(setup.sensorHeightPx, !runsAlongX);
    this.#plane = { widthPx, heightPx };
    this.#still = kernel.allocate(Uint8Array, widthPx * heightPx).address;
    this.#moving = kernel.allocate(Uint8Array, widthPx * heightPx).address;
    for (let y = 0; y < heightPx; y++) {
      const row = this.#still + y * widthPx;
      kernel.exports.paintBeltRow(row, widthPx, y, grain, side, swell, Number(runsAlongX), setup.beltDirt);
    }
    defocus(kernel, this.#still, this.#moving, this.#plane, lensPx);
  }

  get strideBytes(): number {
    return this.#plane.widthPx;
  }

  /** The address of what the sensor's first pixel sees. */
  windowAt(travelMm: number, blurPx: number): number {
    const { runsAlongX, sign } = this.#view;
    if (blurPx > 1 && blurPx !== this.#blurPx) {
      boxBlur(this.kernel, this.#still, this.#moving, this.#plane, runsAlongX, blurPx);
      this.#blurPx = blurPx;
    }
    const shiftPx = -sign * Math.round(travelMm / this.setup.mmPerPixel) - Math.round((blurPx - 1) / 2);
    const startPx = ((shiftPx % this.#loopPx) + this.#loopPx) % this.#loopPx;
    return (blurPx > 1 ? this.#moving : this.#still) + startPx * (runsAlongX ? 1 : this.strideBytes);
  }
}
