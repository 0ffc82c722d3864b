import type { Area, Point } from '#shared/rig/frames.ts';

const OUTLINE_CORNERS = 48;
const CALIPER_ANGLES = 24;

export function moved(point: Point, by: Point): Point {
  return { xPx: point.xPx + by.xPx, yPx: point.yPx + by.yPx };
}

export function offsetBetween(from: Point, to: Point): Point {
  return { xPx: to.xPx - from.xPx, yPx: to.yPx - from.yPx };
}

export function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to.xPx - from.xPx, to.yPx - from.yPx);
}

export function boundsOf(points: Point[]): Area {
  const xs = points.map((point) => point.xPx);
  const ys = points.map((point) => point.yPx);
  const [xPx, yPx] = [Math.min(...xs), Math.min(...ys)];
  return { xPx, yPx, widthPx: Math.max(...xs) - xPx, heightPx: Math.max(...ys) - yPx };
}

/** A polygon through the farthest of the unordered `rim` points in each direction from `centre`. */
export function outlineOf(rim: Point[], centre: Point): Point[] {
  const farthest = new Array<{ point: Point; reach: number } | undefined>(OUTLINE_CORNERS);
  for (const point of rim) {
    const { xPx, yPx } = offsetBetween(centre, point);
    const sector = Math.floor((Math.atan2(yPx, xPx) / (2 * Math.PI) + 0.5) * OUTLINE_CORNERS) % OUTLINE_CORNERS;
    const reach = xPx * xPx + yPx * yPx;
    if (reach >= (farthest[sector]?.reach ?? 0)) farthest[sector] = { point, reach };
  }
  return farthest.flatMap((corner) => corner?.point ?? []);
}

export function contains(polygon: Point[], { xPx, yPx }: Point): boolean {
  const crossings = polygon.filter((a, index) => {
    const b = polygon[(index + 1) % polygon.length];
    return a.yPx > yPx !== b.yPx > yPx && xPx < a.xPx + ((b.xPx - a.xPx) * (yPx - a.yPx)) / (b.yPx - a.yPx);
  });
  return crossings.length % 2 === 1;
}

/** How far `point` lies to the left of the line from `from` to `to`, when y is taken to run upwards. */
function leftOf(from: Point, to: Point, point: Point): number {
  const dx = to.xPx - from.xPx;
  const dy = to.yPx - from.yPx;
  return (dx * (point.yPx - from.yPx) - dy * (point.xPx - from.xPx)) / Math.sqrt(dx * dx + dy * dy);
}

function hullOf(outline: Point[]): Point[] {
  const leftmost = Math.min(...outline.map((corner) => corner.xPx));
  const start = outline.findIndex((corner) => corner.xPx === leftmost);
  const hull: Point[] = [];
  for (const corner of [...outline.slice(start), ...outline.slice(0, start + 1)]) {
    while (hull.length > 1 && leftOf(hull[hull.length - 2], hull[hull.length - 1], corner) <= 0) hull.pop();
    hull.push(corner);
  }
  return hull;
}

/** How deep `edge` dips under each stretch of a rubber band around its `outlineOf`, the deepest first. */
export function baysOf(outline: Point[], edge: Point[]): number[] {
  const hull = hullOf(outline);
  const bays = hull.map(() => 0);
  for (const point of edge) {
    let [nearest, leastPx] = [0, Infinity];
    for (let side = 1; side < hull.length; side++) {
      const depthPx = leftOf(hull[side - 1], hull[side], point);
      if (depthPx < leastPx) [nearest, leastPx] = [side, depthPx];
    }
    bays[nearest] = Math.max(bays[nearest], leastPx);
  }
  return bays.sort((a, b) => b - a);
}

/** The longest and the shortest span that calipers would measure. */
export function spansOf(polygon: Point[], angles = CALIPER_ANGLES): { lengthPx: number; widthPx: number } {
  const spans = Array.from({ length: angles }, (_, index) => {
    const [cos, sin] = [Math.cos((index * Math.PI) / angles), Math.sin((index * Math.PI) / angles)];
    let [least, most] = [Infinity, -Infinity];
    for (const { xPx, yPx } of polygon) {
      least = Math.min(least, xPx * cos + yPx * sin);
      most = Math.max(most, xPx * cos + yPx * sin);
    }
    return most - least;
  });
  return { lengthPx: Math.max(...spans), widthPx: Math.min(...spans) };
}
