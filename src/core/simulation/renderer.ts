import { clamp } from '#shared/arithmetic.ts';
import type { CameraSettings, PixelFormat } from '#shared/rig/camera.ts';
import type { SimulatorSetup } from '#shared/rig/simulator.ts';
import type { Block } from '../kernel.ts';
import { seededRandom } from '../random.ts';
import { BeltPicture } from './belt-picture.ts';
import { MAX_BLUR_PX } from './blur.ts';
import { newSimulatorKernel, Q15_ONE } from './kernel.ts';
import { lensDust } from './lens-dust.ts';
import { lampOutput, lightProfile } from './lighting.ts';
import { LumpSprites, type Sprite } from './lump-sprites.ts';
import { greyCard, type Prop, target } from './props.ts';
import { noiseLines, normalDeviates, SIGNAL_PER_LEVEL, splitGain } from './sensor.ts';
import { makeTextures } from './textures.ts';
import type { SeenLump } from './tray.ts';

/** 500 µs with both lights at 180 shows the scene's brightest highlights just clipped. */
const LEVELS_PER_SCENE_US_LIGHT = 1.25 / (500 * 360);
const NOISE_STARTS = 32_768;
/** Rows are handed over in strips small enough to stay in the processor's cache. */
const STRIP_ROWS = 16;
/** Sprites are laid eight pixels at a time, and so may stick out of the row by this much. */
const ROW_MARGIN_BYTES = 8;
const TINT_ONE = 128;

type Colour = 'R' | 'G' | 'B' | 'W';
/** For each format, the colours of the even and odd pixels of each line. Lines take turns by row, except in RGB. */
const LINES: Record<PixelFormat, `${Colour}${Colour}`[]> = {
  mono8: ['WW'],
  bayerRG8: ['RG', 'GB'],
  bayerGR8: ['GR', 'BG'],
  bayerGB8: ['GB', 'RG'],
  bayerBG8: ['BG', 'GR'],
  rgb8: ['RR', 'GG', 'BB'],
};
const WARMTH_SIGN: Record<Colour, number> = { R: 1, G: 0, B: -1, W: 0 };

/** What lies under the camera at one instant. */
export interface Scene {
  timeS: number;
  travelMm: number;
  speedMps: number;
  /** What each light really gives, on the scale of its control. */
  lightLevels: number[];
  lumps: SeenLump[];
  prop: Prop;
}

interface Line {
  colours: Colour[];
  columnGains: number;
  /** What a column gain of one stands for. */
  peak: number;
}

/** Photographs scenes. All that is costly is painted beforehand, so a frame is one pass over its pixels. */
export class Renderer {
  readonly #kernel = newSimulatorKernel();
  readonly #belt: BeltPicture;
  readonly #lumps: LumpSprites;
  readonly #dust: Sprite[];
  readonly #props: Partial<Record<Prop, Sprite>> = {};
  readonly #noise: number;
  readonly #row: number;
  readonly #strip: Block<Uint8Array>;

  constructor(private readonly setup: SimulatorSetup) {
    const kernel = this.#kernel;
    const textures = makeTextures(kernel, setup.mmPerPixel, setup.seed);
    this.#belt = new BeltPicture(kernel, setup, textures);
    this.#lumps = new LumpSprites(kernel, setup, textures);
    this.#dust = lensDust(kernel, setup);
    this.#noise = kernel.copyIn(Int16Array, normalDeviates(NOISE_STARTS + setup.sensorWidthPx, setup.seed)).address;
    this.#row = kernel.allocate(Uint8Array, ROW_MARGIN_BYTES + setup.sensorWidthPx).address + ROW_MARGIN_BYTES;
    this.#strip = kernel.allocate(Uint8Array, 3 * setup.sensorWidthPx * STRIP_ROWS);
  }

  render(scene: Scene, settings: CameraSettings, frameNumber: number, target: Uint8Array): void {
    const travelledPx = (scene.speedMps * settings.exposureUs) / 1000 / this.setup.mmPerPixel;
    const blurPx = clamp(Math.round(4 * travelledPx) / 4, 1, MAX_BLUR_PX);
    const belt = this.#belt.windowAt(scene.travelMm, blurPx);
    const sprites = [...this.#lumps.spritesFor(scene.lumps, blurPx), ...this.#propSprites(scene.prop), ...this.#dust];
    this.#kernel.scoped(() => this.#expose(scene, settings, frameNumber, belt, sprites, target));
  }

  /** Painted when first needed. */
  #propSprites(prop: Prop): Sprite[] {
    const paint = prop === 'greyCard' ? greyCard : prop === 'target' ? target : undefined;
    return paint ? [(this.#props[prop] ??= paint(this.#kernel, this.setup))] : [];
  }

  #expose(
    scene: Scene,
    settings: CameraSettings,
    frameNumber: number,
    belt: number,
    sprites: Sprite[],
    target: Uint8Array,
  ): void {
    const { copyBytes, developRow, interleaveRow } = this.#kernel.exports;
    const { region, exposureUs } = settings;
    const { widthPx, heightPx } = region;
    const lines = this.#linesFor(scene, settings);
    const rowLight = lightProfile(this.setup, 'y', scene.lightLevels);
    const gain = 10 ** (settings.gainDb / 20);
    const response = LEVELS_PER_SCENE_US_LIGHT * exposureUs * gain * lampOutput(this.setup, scene.timeS, exposureUs);
    const [darkSpread, darkSlope, brightSpread, brightSlope] = noiseLines(gain);
    const random = seededRandom(frameNumber | 0);
    const developLine = (to: number, y: number, { colours, columnGains, peak }: Line): void => {
      copyBytes(this.#row, belt + y * this.#belt.strideBytes + region.xPx, widthPx);
      for (const sprite of sprites) this.#overlay(sprite, y, region, colours);
      const { gainQ15, boost } = splitGain(response * peak * rowLight[y]);
      const noise = this.#noise + 2 * Math.floor(random() * NOISE_STARTS);
      // prettier-ignore
      developRow(
        to, this.#row, widthPx, columnGains, gainQ15, boost, noise, darkSpread, darkSlope, brightSpread, brightSlope,
        SIGNAL_PER_LEVEL * this.setup.blackLevel,
      );
    };

    const isRgb = settings.pixelFormat === 'rgb8';
    const rowBytes = isRgb ? 3 * widthPx : widthPx;
    const strip = this.#strip.view;
    for (let top = 0; top < heightPx; top += STRIP_ROWS) {
      const rowCount = Math.min(STRIP_ROWS, heightPx - top);
      for (let row = 0; row < rowCount; row++) {
        const y = region.yPx + top + row;
        const to = this.#strip.address + row * rowBytes;
        if (!isRgb) developLine(to, y, lines[y % lines.length]);
        for (let channel = 0; isRgb && channel < lines.length; channel++) {
          developLine(this.#row, y, lines[channel]);
          interleaveRow(to + channel, this.#row, widthPx);
        }
      }
      target.set(strip.subarray(0, rowCount * rowBytes), top * rowBytes);
    }
  }

  #linesFor({ lightLevels }: Scene, { pixelFormat, whiteBalance, region }: CameraSettings): Line[] {
    const { red, blue } = this.setup.colourCast;
    const response = { R: whiteBalance.red * red, G: whiteBalance.green, B: whiteBalance.blue * blue, W: 1 };
    const columnLight = lightProfile(this.setup, 'x', lightLevels).subarray(region.xPx, region.xPx + region.widthPx);
    const brightest = columnLight.reduce((most, light) => Math.max(most, light), Number.MIN_VALUE);
    return LINES[pixelFormat].map((pair) => {
      const colours = [...pair] as Colour[];
      const responses = colours.map((colour) => response[colour]);
      const strongest = Math.max(...responses);
      const gains = columnLight.map((light, x) => (Q15_ONE * (light / brightest) * responses[x % 2]) / strongest);
      return { colours, columnGains: this.#kernel.copyIn(Int16Array, gains).address, peak: brightest * strongest };
    });
  }

  #overlay(sprite: Sprite, y: number, region: CameraSettings['region'], colours: Colour[]): void {
    const spriteY = y - sprite.topPx;
    if (spriteY < 0 || spriteY >= sprite.heightPx) return;
    const leftPx = sprite.leftPx - region.xPx;
    const fromPx = Math.max(0, -leftPx) & -ROW_MARGIN_BYTES;
    const countPx = Math.min(sprite.widthPx, region.widthPx - leftPx) - fromPx;
    if (countPx <= 0) return;
    const light = sprite.address + spriteY * sprite.widthPx + fromPx;
    this.#kernel.exports.overlayRow(
      this.#row + leftPx + fromPx,
      light,
      light + sprite.widthPx * sprite.heightPx,
      countPx,
      Math.round(TINT_ONE * (1 + sprite.warmth * WARMTH_SIGN[colours[leftPx & 1]])),
      Math.round(TINT_ONE * (1 + sprite.warmth * WARMTH_SIGN[colours[~leftPx & 1]])),
    );
  }
}
