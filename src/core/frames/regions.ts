import type { Point } from '#shared/rig/frames.ts';
import { CELL_PX, cellAt, centreOfCell, type Window } from './cells.ts';
import { DEPTH_PER_CELL, depthsOf, fillHoles } from './masks.ts';

/** Anything thinner than twice this is a speck or a scratch. */
const LEAST_DEPTH = 3.4 * DEPTH_PER_CELL;
/** Two thick parts are two lumps when the waist between them is thinner than this share of the smaller. */
const WAIST_SHARE = 0.78;

/** One lump's share of a mask. */
export interface Region {
  /** Indices into the window, the deepest first. */
  cells: number[];
  centre: Point;
  /** The middle of the largest circle that fits, and its radius. */
  core: Point;
  radiusPx: number;
  /** The centres of the outermost cells. */
  rim: Point[];
  reachesEdge: boolean;
  /** The regions that it touches. */
  neighbours: Region[];
}

export interface Regions {
  list: Region[];
  depths: Uint16Array;
  /** For each cell, one more than its region's place in `list`, or 0. */
  labels: Uint16Array;
  at(point: Point): Region | undefined;
}

function deepestFirst(depths: Uint16Array): number[] {
  const levels: number[][] = [];
  for (let cell = 0; cell < depths.length; cell++) if (depths[cell] > 0) (levels[depths[cell]] ??= []).push(cell);
  return ([] as number[]).concat(...levels.filter(Boolean).reverse());
}

/** Floods the mask from its deepest cells outwards. Each cell ends up with the deepest cell of its basin. */
function flood(order: number[], depths: Uint16Array, columns: number): { peakOf: Int32Array; waists: number[][] } {
  const peakOf = new Int32Array(depths.length).fill(-1);
  const waists: number[][] = [];
  const find = (start: number): number => {
    let peak = start;
    while (peakOf[peak] !== peak) peak = peakOf[peak];
    return (peakOf[start] = peak);
  };
  const steps = [-1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1];
  for (const cell of order) {
    const column = cell % columns;
    let own = (peakOf[cell] = cell);
    for (const step of steps) {
      const next = cell + step;
      if (next < 0 || next >= depths.length || peakOf[next] < 0) continue;
      if ((column === 0 || column === columns - 1) && Math.abs((next % columns) - column) > 1) continue;
      const other = find(next);
      if (other === own) continue;
      const lesser = depths[other] < depths[own] ? other : own;
      if (depths[lesser] >= LEAST_DEPTH && depths[cell] < WAIST_SHARE * depths[lesser]) waists.push([own, other]);
      else own = peakOf[lesser] = lesser === own ? other : own;
    }
  }
  for (const cell of order) find(cell);
  return { peakOf, waists: waists.map((peaks) => peaks.map(find)) };
}

function describe(cells: number[], depths: Uint16Array, window: Window): Region {
  const { columns, rows } = window;
  const centre = { xPx: 0, yPx: 0 };
  const rim: Point[] = [];
  let reachesEdge = false;
  for (const cell of cells) {
    const point = centreOfCell(window, cell);
    centre.xPx += point.xPx / cells.length;
    centre.yPx += point.yPx / cells.length;
    if (depths[cell] > DEPTH_PER_CELL) continue;
    rim.push(point);
    reachesEdge ||= cell < columns || cell >= (rows - 1) * columns || (cell + 1) % columns < 2;
  }
  const radiusPx = (depths[cells[0]] / DEPTH_PER_CELL) * CELL_PX;
  return { cells, centre, core: centreOfCell(window, cells[0]), radiusPx, rim, reachesEdge, neighbours: [] };
}

/** Splits a mask into lumps at its waists, leaving out specks. */
export function findRegions(mask: Uint8Array, window: Window): Regions {
  const depths = depthsOf(fillHoles(mask, window), window);
  const order = deepestFirst(depths);
  const { peakOf, waists } = flood(order, depths, window.columns);
  const basins = Map.groupBy(
    order.filter((cell) => depths[peakOf[cell]] >= LEAST_DEPTH),
    (cell) => peakOf[cell],
  );
  const list = [...basins.values()].map((cells) => describe(cells, depths, window));
  const labels = new Uint16Array(mask.length);
  list.forEach(({ cells }, place) => cells.forEach((cell) => (labels[cell] = place + 1)));
  for (const peaks of waists) {
    const [one, other] = peaks.map((peak) => list[labels[peak] - 1]);
    if (one === other || one.neighbours.includes(other)) continue;
    one.neighbours.push(other);
    other.neighbours.push(one);
  }
  return { list, depths, labels, at: (point) => list[labels[cellAt(window, point)] - 1] };
}
