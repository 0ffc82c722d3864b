import wasmBytes from 'kernel:frames';
import type { RgbImage } from '#shared/image.ts';
import type { PixelFormat } from '#shared/rig/camera.ts';
import type { Point } from '#shared/rig/frames.ts';
import { Kernel } from '../kernel.ts';

/** Memory is reserved for this many pixels once, so that views stay valid. Only what is touched costs anything. */
export const MAX_FRAME_PIXELS = 32_000_000;
const MAX_PICTURE_BYTES = 4 * 1024 * 1024;

type KernelFunction = (...values: number[]) => number;
type Exports = Record<
  | 'setFrame'
  | 'render'
  | 'countLevels'
  | 'measureCells'
  | 'smoothCells'
  | 'scoreCells'
  | 'drawPattern'
  | 'correlate'
  | 'addCellMeans',
  KernelFunction
>;

/** The kernel's layout number, and where red lies in a Bayer quad. */
const LAYOUTS: Record<PixelFormat, [layout: number, redCorner: number]> = {
  mono8: [0, 0],
  bayerRG8: [1, 0],
  bayerGR8: [1, 1],
  bayerGB8: [1, 2],
  bayerBG8: [1, 3],
  rgb8: [2, 0],
};

export interface FrameShape {
  widthPx: number;
  heightPx: number;
  pixelFormat: PixelFormat;
}

/** A picture's size, its top left corner in the frame, and the frame pixels between two of its own. */
export interface Sampling extends Point {
  columns: number;
  rows: number;
  stepPx: number;
}

/** The latest frame, held in kernel memory. Write it into `bytes`, then `describe` it. */
export class Frame {
  readonly kernel = new Kernel<Exports>(wasmBytes);
  readonly #pixels = this.kernel.allocate(Uint8Array, 3 * MAX_FRAME_PIXELS);
  readonly #picture = this.kernel.allocate(Uint8Array, MAX_PICTURE_BYTES);
  readonly #levels = this.kernel.allocate(Uint32Array, 256);
  widthPx = 0;
  heightPx = 0;
  isMono = false;
  /** Changes each crop in place. `corner` is the crop's own, in the frame. */
  correct?: (crop: RgbImage, corner: Point) => void;

  get bytes(): Uint8Array {
    return this.#pixels.view;
  }

  get middle(): Point {
    return { xPx: this.widthPx / 2, yPx: this.heightPx / 2 };
  }

  describe({ widthPx, heightPx, pixelFormat }: FrameShape): void {
    this.widthPx = widthPx;
    this.heightPx = heightPx;
    this.isMono = pixelFormat === 'mono8';
    this.kernel.exports.setFrame(this.#pixels.address, widthPx, heightPx, ...LAYOUTS[pixelFormat]);
  }

  rgb(sampling: Sampling): RgbImage {
    return { widthPx: sampling.columns, heightPx: sampling.rows, pixels: this.#render(sampling, 3, false) };
  }

  rgba(sampling: Sampling, markClipping: boolean): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.#render(sampling, 4, markClipping).buffer);
  }

  levels(): { histogram: number[]; clippedShare: number } {
    const clippedShare = this.kernel.exports.countLevels(this.#levels.address);
    return { histogram: [...this.#levels.view], clippedShare };
  }

  #render({ columns, rows, xPx, yPx, stepPx }: Sampling, channels: number, mark: boolean): Uint8Array<ArrayBuffer> {
    this.kernel.exports.render(this.#picture.address, columns, rows, channels, xPx, yPx, stepPx, Number(mark));
    return this.#picture.view.slice(0, columns * rows * channels);
  }
}
