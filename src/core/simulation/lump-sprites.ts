import { roundUp } from '#shared/arithmetic.ts';
import type { SimulatorSetup } from '#shared/rig/simulator.ts';
import { randomBetween } from '../random.ts';
import { boxBlur, defocus, lensBlurPx, MAX_BLUR_PX, type Plane } from './blur.ts';
import type { SimulatorKernel } from './kernel.ts';
import { lumpRandom, MAX_LUMP_MM, outlineOf, SHADOW_MM, type Lump } from './lump.ts';
import { drawFacets, drawSurface } from './surface.ts';
import type { Textures } from './textures.ts';
import type { SeenLump } from './tray.ts';
import { beltView } from './view.ts';

const NODE_PX = 4;
const NODE_BYTES = 16;
const FIXED_POINT_ONE = 65_536;

/** A patch laid over the belt: a plane of the light it gives, then a plane of how much it hides. */
export interface Sprite extends Plane {
  address: number;
  leftPx: number;
  topPx: number;
  warmth: number;
}

/** Paints each lump once, as it comes into view, and reuses its memory when it has left. */
export class LumpSprites {
  readonly #painted = new Map<number, Sprite>();
  readonly #freeAddresses: number[] = [];
  readonly #slotBytes: number;
  readonly #scratch: number;
  readonly #runsAlongX: boolean;
  readonly #lensPx: number;
  #blurPx = 1;

  constructor(
    private readonly kernel: SimulatorKernel,
    private readonly setup: SimulatorSetup,
    private readonly textures: Textures,
  ) {
    this.#runsAlongX = beltView(setup).runsAlongX;
    this.#lensPx = lensBlurPx(setup.defocusPx);
    const { widthPx, heightPx } = this.#planeFor(MAX_LUMP_MM, MAX_BLUR_PX);
    this.#slotBytes = 2 * widthPx * heightPx;
    this.#scratch = kernel.allocate(Uint8Array, this.#slotBytes).address;
  }

  spritesFor(lumps: SeenLump[], blurPx: number): Sprite[] {
    for (const [serial, { address }] of this.#painted) {
      if (blurPx === this.#blurPx && lumps.some((lump) => lump.serial === serial)) continue;
      this.#painted.delete(serial);
      this.#freeAddresses.push(address);
    }
    this.#blurPx = blurPx;
    return lumps.map((lump) => {
      const sprite = this.#painted.get(lump.serial) ?? this.#paint(lump);
      this.#painted.set(lump.serial, sprite);
      return { ...sprite, leftPx: sprite.leftPx + lump.xPx, topPx: sprite.topPx + lump.yPx };
    });
  }

  /** Room for the lump, its shadow, and the empty margins that blurring needs. */
  #planeFor(sizeMm: number, blurPx: number): Plane {
    const sidePx = (sizeMm + 2 * SHADOW_MM) / this.setup.mmPerPixel + 2 * this.#lensPx;
    const extent = (isAlong: boolean): number => roundUp(sidePx + (isAlong ? 2 * blurPx : 0), 8);
    return { widthPx: extent(this.#runsAlongX), heightPx: extent(!this.#runsAlongX) };
  }

  /** The sprite is placed relative to the lump's centre. */
  #paint(lump: Lump): Sprite {
    const { kernel } = this;
    const address = this.#freeAddresses.pop() ?? kernel.allocate(Uint8Array, this.#slotBytes).address;
    const { widthPx, heightPx } = this.#planeFor(lump.sizeMm, this.#blurPx);
    const warmth = kernel.scoped(() => this.#shade(lump, { widthPx, heightPx }));
    const bothPlanes = { widthPx, heightPx: 2 * heightPx };
    defocus(kernel, this.#scratch, address, bothPlanes, this.#lensPx);
    boxBlur(kernel, this.#scratch, address, bothPlanes, this.#runsAlongX, this.#blurPx);
    const start = (extentPx: number, isAlong: boolean): number =>
      Math.round((this.#lensPx - 1) / 2) + (isAlong ? Math.round((this.#blurPx - 1) / 2) : 0) - extentPx / 2;
    const leftPx = start(widthPx, this.#runsAlongX);
    return { address, widthPx, heightPx, leftPx, topPx: start(heightPx, !this.#runsAlongX), warmth };
  }

  /** Draws the sharp lump into the scratch planes, and returns its warmth. */
  #shade(lump: Lump, { widthPx, heightPx }: Plane): number {
    const { kernel } = this;
    const { seed, mmPerPixel } = this.setup;
    const { side, texelsPerMm, chips, grain, swell } = this.textures;
    const random = lumpRandom(seed, lump.serial, 'surface');
    const outline = outlineOf(seed, lump);
    const radii = kernel.copyIn(Float32Array, outline.radiiMm).address;
    const facetValues = drawFacets(outline, lump.sizeMm, random);
    const facets = kernel.copyIn(Float32Array, facetValues).address;
    const surface = drawSurface(lump.material, random);
    const [swellX, swellY, grainX, grainY, chipX, chipY] = Array.from(
      { length: 6 },
      () => NODE_PX * Math.floor((random() * side) / NODE_PX),
    );
    // Turning and stretching the chip tile gives each lump its own bedding.
    const bedding = 2 * Math.PI * random();
    const chipStep = FIXED_POINT_ONE * texelsPerMm * mmPerPixel;
    const stepU = chipStep * randomBetween(0.7, 1.3, random);
    const stepV = chipStep * randomBetween(0.9, 1.6, random);
    const [cos, sin] = [Math.cos(bedding), Math.sin(bedding)];

    const nodeCount = widthPx / NODE_PX + 1;
    const nodes = kernel.allocate(Uint8Array, 2 * nodeCount * NODE_BYTES).address;
    const nodeRow = (row: number): number => nodes + (row % 2) * nodeCount * NODE_BYTES;
    // prettier-ignore
    const survey = (row: number): void => kernel.exports.surveyLumpRow(
      nodeRow(row), nodeCount,
      (-widthPx / 2) * mmPerPixel, (row * NODE_PX - heightPx / 2) * mmPerPixel, NODE_PX * mmPerPixel,
      radii, facets, facetValues.length / 3,
      swell, swellX, swellY, surface.wear, surface.mottle,
    );
    // Textures are pinned to the centre, as the margins change with the blur.
    const leftU = chipX * FIXED_POINT_ONE - (widthPx / 2) * stepU * cos;
    const leftV = chipY * FIXED_POINT_ONE + (widthPx / 2) * stepV * sin;
    survey(0);
    for (let y = 0; y < heightPx; y++) {
      const row = Math.floor(y / NODE_PX);
      const downPx = y - heightPx / 2;
      if (y % NODE_PX === 0) survey(row + 1);
      // prettier-ignore
      kernel.exports.paintLumpRow(
        this.#scratch + y * widthPx, this.#scratch + (heightPx + y) * widthPx, widthPx,
        nodeRow(row), nodeRow(row + 1), y / NODE_PX - row, mmPerPixel, SHADOW_MM, side,
        chips, leftU + downPx * stepU * sin, leftV + downPx * stepV * cos, stepU * cos, -stepV * sin,
        grain, grainX - widthPx / 2, grainY + downPx,
        surface.albedo, surface.gloss, surface.polish, surface.chipping, surface.roughness, surface.cracking,
        surface.mottle,
      );
    }
    return surface.warmth;
  }
}
