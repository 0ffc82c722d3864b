import { outlineOf, radiusTowards } from '#core/simulation/lump.ts';
import type { SimulatedWorld } from '#rig/simulator/world.ts';

/**
 * The lumps in or near the frame taken at `timeS`; on a stepped clock, the frame just grabbed by default.
 * Places are in sensor pixels, whatever the camera's region. The painted edge strays from the outline by up to 0.5 mm.
 */
export function trueLumps(world: SimulatedWorld, timeS = world.nowS()) {
  const { seed, mmPerPixel, sensorWidthPx, sensorHeightPx } = world.setup;
  return world.sceneAt(timeS).lumps.map((lump) => {
    const { serial, material, lie, sizeMm, xPx, yPx } = lump;
    const outline = outlineOf(seed, lump);
    const edge = outline.radiiMm.map((radiusMm, step, all) => {
      const angle = (2 * Math.PI * step) / all.length;
      return { x: xPx + (radiusMm * Math.cos(angle)) / mmPerPixel, y: yPx + (radiusMm * Math.sin(angle)) / mmPerPixel };
    });
    /** How far a pixel lies within the outline, towards the centre; negative outside. */
    const insideMm = (x: number, y: number) =>
      radiusTowards(outline, Math.atan2(y - yPx, x - xPx)) - Math.hypot(x - xPx, y - yPx) * mmPerPixel;
    return {
      serial,
      material,
      lie,
      sizeMm,
      xPx,
      yPx,
      edge,
      whollyInView: edge.every(({ x, y }) => x >= 0 && y >= 0 && x < sensorWidthPx && y < sensorHeightPx),
      insideMm,
      /** The mask. */
      covers: (x: number, y: number) => insideMm(x, y) > 0,
    };
  });
}
