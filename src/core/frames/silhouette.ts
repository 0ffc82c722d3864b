import { clamp, meanOf, quantile } from '#shared/arithmetic.ts';
import type { Point } from '#shared/rig/frames.ts';
import { LEAST_SPREAD, type BeltLook } from './belt-model.ts';
import { CELL_PX, cellAt, centreOfCell, type Cells, type Window } from './cells.ts';
import { placeCrop, type CropPlace } from './crop-place.ts';
import { meanMeasures, Moments, residualsOf, whiten } from './gaussian.ts';
import { baysOf, boundsOf, moved, outlineOf } from './geometry.ts';
import { blurred, DEPTH_PER_CELL, distancesFromDeeper, maskAbove } from './masks.ts';
import { findRegions, type Region, type Regions } from './regions.ts';

const MARGIN_CELLS = 6;
/** No one cell, such as a glint or a speck, may outvote its neighbours. */
const VOTE_LIMIT = 4;
/** A cell this far from belt is not belt, even if it is unlike this lump too. */
const SURELY_NOT_BELT = 60;
/** Added to the votes of cells well inside the rough shape, so that a belt-like facet stays part of its lump. */
const INSIDE_BONUS = 4;
/** Whatever lies further than the reach from cells this deep is a scratch or a crumb against the lump. */
const BODY_DEPTH = 3 * DEPTH_PER_CELL;
const BODY_REACH = 4.5 * DEPTH_PER_CELL;
const MAX_SAMPLES = 400;
const CROP_PLACES_TRIED = 120;

/** The signs that tell a lump from a patch of belt that is dirtier or cleaner than the rest. */
interface Evidence {
  /** How unlike the belt its surface is, and its outermost cells are, in standard deviations. */
  contrast: number;
  rimContrast: number;
  /** The change across the outline, as a share of the whole change. A lump ends at once, while a stain fades out. */
  abruptness: number;
  /** How much darker the belt is right beside the outline than a little way off, as a log ratio. */
  shadow: number;
}

/** A lump's exact shape. */
export interface Silhouette extends CropPlace, Evidence {
  region: Region;
  outline: Point[];
  /** The depth of the second deepest notch in the outline. */
  seamPx: number;
}

/** A region within a window, with the votes that drew it. */
interface Drawing {
  window: Window;
  votes: Float32Array;
  depths: Uint16Array;
  region: Region;
}

function windowAround(regions: Region[], cells: Cells): Window {
  const { xPx, yPx, widthPx, heightPx } = boundsOf(regions.flatMap((region) => region.rim));
  const left = Math.max(0, Math.floor(xPx / CELL_PX) - MARGIN_CELLS);
  const top = Math.max(0, Math.floor(yPx / CELL_PX) - MARGIN_CELLS);
  const right = Math.min(cells.columns, Math.ceil((xPx + widthPx) / CELL_PX) + MARGIN_CELLS);
  const bottom = Math.min(cells.rows, Math.ceil((yPx + heightPx) / CELL_PX) + MARGIN_CELLS);
  return { left, top, columns: right - left, rows: bottom - top };
}

function thinned(indices: number[]): number[] {
  const step = Math.ceil(indices.length / MAX_SAMPLES);
  return indices.filter((_, place) => place % step === 0);
}

function reindexed(indices: number[], from: Window, to: Window): number[] {
  return indices.map((cell) => cellAt(to, centreOfCell(from, cell)));
}

/** A sample of the region's cells away from its rim, where belt may be mixed in. */
function interiorOf({ cells }: Region, depths: Uint16Array, rimCells: number): number[] {
  const leastDepth = Math.min(rimCells * DEPTH_PER_CELL, depths[cells[0]] / 2);
  return thinned(cells.filter((cell) => depths[cell] > leastDepth));
}

/** Above zero where cells are more like one of the sampled `surfaces` than like belt. */
function voteOnCells(
  cells: Cells,
  belt: BeltLook,
  window: Window,
  surfaces: number[][],
  bonus: Uint8Array,
): Float32Array {
  const fromLumps = new Float32Array(bonus.length).fill(SURELY_NOT_BELT);
  for (const surface of surfaces) {
    const lump = new Moments().add(cells.sharp.view, cells, surface).fit(LEAST_SPREAD, 'flat');
    const distances = cells.distances(cells.sharp, lump, window);
    const handicap = lump.logDeterminant - belt.sharp.logDeterminant;
    for (let cell = 0; cell < bonus.length; cell++)
      fromLumps[cell] = Math.min(fromLumps[cell], distances[cell] + handicap);
  }
  const votes = cells.distances(cells.sharp, belt.sharp, window);
  for (let cell = 0; cell < votes.length; cell++) {
    votes[cell] = clamp((votes[cell] - fromLumps[cell]) / 2 + bonus[cell], -VOTE_LIMIT, VOTE_LIMIT);
  }
  return blurred(blurred(votes, window), window);
}

/** Where the votes cross zero around the region, to a fraction of a cell. */
function edgeOf({ region, depths, votes, window }: Drawing): Point[] {
  const steps = [-1, 1].flatMap((sign) => [
    { xPx: sign * CELL_PX, yPx: 0 },
    { xPx: 0, yPx: sign * CELL_PX },
  ]);
  const edge: Point[] = [];
  for (const point of region.rim) {
    const within = votes[cellAt(window, point)];
    for (const step of steps) {
      const next = cellAt(window, moved(point, step));
      if (next >= 0 && depths[next] > 0) continue;
      const share = next < 0 ? 0.5 : within / (within - votes[next]);
      edge.push(moved(point, { xPx: share * step.xPx, yPx: share * step.yPx }));
    }
  }
  return edge;
}

function weigh(cells: Cells, belt: BeltLook, { region, depths, window }: Drawing): Evidence {
  const lookOf = (indices: number[]): Float64Array =>
    meanMeasures(residualsOf(belt.smoothed, cells.sharp.view, cells, reindexed(thinned(indices), window, cells)));
  const sizeOf = (change: Float64Array): number => Math.hypot(...whiten(belt.smoothed, change));
  const outside = distancesFromDeeper(depths, 0, window);
  const bandOf = (depth: number): number => Math.ceil(depth / DEPTH_PER_CELL);
  const around = Object.groupBy(outside.keys(), (cell) => bandOf(outside[cell]));
  const [beside, without, wayOff] = [1, 2, 4].map((band) => lookOf(around[band] ?? []));
  const within = lookOf(region.cells.filter((cell) => bandOf(depths[cell]) === 2));
  const interior = interiorOf(region, depths, 2);
  const sharp = cells.distances(cells.sharp, belt.sharp, window);
  const alongRim = region.rim.map((point) => sharp[cellAt(window, point)]);
  const smoothed = cells.distances(cells.smoothed, belt.smoothed, window);
  return {
    contrast: Math.sqrt(meanOf(interior.map((cell) => smoothed[cell]))),
    rimContrast: Math.sqrt(quantile(alongRim, 0.5)),
    abruptness: sizeOf(within.map((value, measure) => value - without[measure])) / sizeOf(lookOf(interior)),
    shadow: wayOff[0] - beside[0],
  };
}

/** Redraws a roughly found lump cell by cell, by learning its own surface and asking which each cell is more like. */
export function traceSilhouette(cells: Cells, belt: BeltLook, rough: Region, among: Regions): Silhouette | undefined {
  const window = windowAround([rough, ...rough.neighbours], cells);
  const bonus = new Uint8Array(window.columns * window.rows);
  const inside = rough.cells.filter((cell) => among.depths[cell] > 2 * DEPTH_PER_CELL);
  for (const cell of reindexed(inside, cells, window)) bonus[cell] = INSIDE_BONUS;
  const neighbours = rough.neighbours.map((neighbour) => interiorOf(neighbour, among.depths, 3));
  const redraw = (surface: number[]): Drawing | undefined => {
    const votes = voteOnCells(cells, belt, window, [surface, ...neighbours], bonus);
    const regions = findRegions(maskAbove(votes, 0), window);
    const region = regions.at(rough.core);
    return region && { window, votes, depths: regions.depths, region };
  };
  const first = redraw(interiorOf(rough, among.depths, 3));
  const drawing = first && redraw(reindexed(interiorOf(first.region, first.depths, 1), window, cells));
  if (!drawing) return undefined;

  const { region } = drawing;
  const edge = edgeOf(drawing);
  const fromBody = distancesFromDeeper(drawing.depths, BODY_DEPTH, window);
  const isOnBody = (point: Point): boolean => fromBody[cellAt(window, point)] <= BODY_REACH;
  const bodyEdge = region.reachesEdge ? edge : edge.filter(isOnBody);
  const outline = outlineOf(bodyEdge, region.centre);
  const starts = region.cells.slice(0, CROP_PLACES_TRIED).map((cell) => centreOfCell(window, cell));
  const seamPx = baysOf(outline, bodyEdge)[1];
  return { region, outline, seamPx, ...placeCrop(edge, starts), ...weigh(cells, belt, drawing) };
}
