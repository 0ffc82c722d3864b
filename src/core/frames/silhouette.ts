import { CROP_SIDE_PX } from '#shared/image.ts';
import type { Point } from '#shared/rig/frames.ts';
import { LEAST_SPREAD, type BeltLook } from './belt-model.ts';
import { CELL_PX, cellAt, centreOfCell, type Cells, type Window } from './cells.ts';
import { meanOf, Moments, residualsOf, whiten } from './gaussian.ts';
import { boundsOf, clamp, moved, outlineOf } from './geometry.ts';
import { blurred, DEPTH_PER_CELL, depthsOf, maskAbove } from './masks.ts';
import { findRegions, type Region, type Regions } from './regions.ts';

const MARGIN_CELLS = 7;
/** No one cell, such as a glint or a speck, may outvote its neighbours. */
const VOTE_LIMIT = 4;
/** A cell this far from belt is not belt, even if it is unlike this lump too. */
const SURELY_NOT_BELT = 60;
const MAX_SAMPLES = 500;

/** A lump's exact shape. */
export interface Silhouette {
  region: Region;
  outline: Point[];
  /** Where a crop lies farthest from the belt, and how far that is. Below zero, no crop fits. */
  cropCentre: Point;
  cropMarginPx: number;
  /** How unlike the belt the surface is, in standard deviations of smoothed belt. */
  contrast: number;
  /** The change across the outline as a share of that. A lump ends at once, while a stain fades out. */
  abruptness: number;
}

function windowAround(region: Region, cells: Cells): Window {
  const { xPx, yPx, widthPx, heightPx } = boundsOf(region.rim);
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

/** The region's cells away from its rim, where belt may be mixed in. */
function interiorOf({ cells }: Region, { depths }: Regions, rimCells: number): number[] {
  const leastDepth = Math.min(rimCells * DEPTH_PER_CELL, depths[cells[0]] / 2);
  return thinned(cells.filter((cell) => depths[cell] > leastDepth));
}

/** Above zero where the cells are more like those in `interior` than like belt. */
function voteOnCells(cells: Cells, belt: BeltLook, window: Window, interior: number[]): Float32Array {
  const lump = new Moments().add(cells.sharp.view, cells, interior).fit(LEAST_SPREAD, 'flat');
  const votes = cells.distances(cells.sharp, belt.sharp, window).slice();
  const fromLump = cells.distances(cells.sharp, lump, window);
  const handicap = lump.logDeterminant - belt.sharp.logDeterminant;
  for (let cell = 0; cell < votes.length; cell++) {
    const logRatio = (votes[cell] - Math.min(fromLump[cell] + handicap, SURELY_NOT_BELT)) / 2;
    votes[cell] = clamp(logRatio, -VOTE_LIMIT, VOTE_LIMIT);
  }
  return blurred(blurred(votes, window), window);
}

/** Where the votes cross zero around a region and its holes, to a fraction of a cell. */
function edgeOf(region: Region, votes: Float32Array, window: Window): Point[] {
  const edge: Point[] = [];
  const steps = [-1, 1].flatMap((sign) => [
    { xPx: sign * CELL_PX, yPx: 0 },
    { xPx: 0, yPx: sign * CELL_PX },
  ]);
  for (const cell of region.cells) {
    if (votes[cell] <= 0) continue;
    const point = centreOfCell(window, cell);
    for (const step of steps) {
      const beyond = votes[cellAt(window, moved(point, step))] ?? -votes[cell];
      const share = votes[cell] / (votes[cell] - beyond);
      if (beyond <= 0) edge.push(moved(point, { xPx: share * step.xPx, yPx: share * step.yPx }));
    }
  }
  return edge;
}

/** The centre of the largest upright square that no edge point enters, near one of the `starts`. */
function placeCrop(edge: Point[], starts: Point[]): Pick<Silhouette, 'cropCentre' | 'cropMarginPx'> {
  const bestOf = (centres: Point[]): ReturnType<typeof placeCrop> => {
    let best = { cropCentre: centres[0], cropMarginPx: -Infinity };
    for (const centre of centres) {
      let reachPx = Infinity;
      for (const { xPx, yPx } of edge) {
        reachPx = Math.min(reachPx, Math.max(Math.abs(xPx - centre.xPx), Math.abs(yPx - centre.yPx)));
      }
      const cropMarginPx = reachPx - CROP_SIDE_PX / 2;
      if (cropMarginPx > best.cropMarginPx) best = { cropCentre: centre, cropMarginPx };
    }
    return best;
  };
  const { cropCentre } = bestOf(starts);
  const nudges = [0, -3, 3, -6, 6, -9, 9];
  return bestOf(nudges.flatMap((xPx) => nudges.map((yPx) => moved(cropCentre, { xPx, yPx }))));
}

/** Redraws a roughly found lump cell by cell, by learning its own surface and asking which each cell is more like. */
export function traceSilhouette(cells: Cells, belt: BeltLook, rough: Region, among: Regions): Silhouette | undefined {
  const window = windowAround(rough, cells);
  const inFrame = (indices: number[]): number[] => indices.map((cell) => cellAt(cells, centreOfCell(window, cell)));
  const redraw = (interior: number[]): { votes: Float32Array; regions: Regions; region?: Region } => {
    const votes = voteOnCells(cells, belt, window, interior);
    const regions = findRegions(maskAbove(votes, 0), window);
    return { votes, regions, region: regions.at(rough.core) };
  };
  const first = redraw(interiorOf(rough, among, 3));
  if (!first.region) return undefined;
  const { votes, regions, region } = redraw(inFrame(interiorOf(first.region, first.regions, 1)));
  if (!region) return undefined;

  const outside = depthsOf(
    regions.depths.reduce(
      (mask, depth, cell) => ((mask[cell] = Number(depth === 0)), mask),
      new Uint8Array(votes.length),
    ),
    window,
  );
  const lookOf = (indices: number[]): Float64Array =>
    whiten(belt.smoothed, meanOf(residualsOf(belt.smoothed, cells.sharp.view, cells, inFrame(thinned(indices)))));
  const isBand = (depth: number): boolean => depth > DEPTH_PER_CELL && depth <= 2 * DEPTH_PER_CELL;
  const within = lookOf(region.cells.filter((cell) => isBand(regions.depths[cell])));
  const without = lookOf([...outside.keys()].filter((cell) => isBand(outside[cell])));
  const contrast = Math.hypot(...lookOf(interiorOf(region, regions, 2)));
  const edge = edgeOf(region, votes, window);
  const starts = region.cells.filter((cell) => votes[cell] > 0).slice(0, 200);
  if (starts.length === 0) return undefined;
  return {
    region,
    outline: outlineOf(edge, region.centre),
    ...placeCrop(
      edge,
      starts.map((cell) => centreOfCell(window, cell)),
    ),
    contrast,
    abruptness: Math.hypot(...within.map((value, measure) => value - without[measure])) / contrast,
  };
}
