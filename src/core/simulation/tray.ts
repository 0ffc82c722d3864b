import { clamp } from '#shared/arithmetic.ts';
import type { SimulatorSetup } from '#shared/rig/simulator.ts';
import { randomBetween } from '../random.ts';
import { lumpRandom, MAX_LUMP_MM, MIN_LUMP_MM, outlineOf, radiusTowards, SHADOW_MM, type Lump } from './lump.ts';
import { beltView } from './view.ts';

export const TRAY_MATERIALS = ['coal', 'gangue', 'mixed', 'foreign'] as const;
/** Centres this far apart leave clear belt between the largest lumps and their shadows. */
const SEPARATION_MM = MAX_LUMP_MM + 20;
const SIDE_MARGIN_MM = 10;
const TOUCHING_OVERLAP_MM = 2;

/** A row of lumps in equal slots, from which any one can be worked out without the others. */
export interface Tray {
  firstSerial: number;
  count: number;
  /** An index into TRAY_MATERIALS. */
  material: number;
  /** How far the belt has travelled when the first slot is in the middle of the view. */
  startMm: number;
  /** Zero for a single lump put down by hand, exactly in its slot. */
  pitchMm: number;
}

interface LaidLump extends Lump {
  lie: 'separate' | 'touching' | 'overEdge' | 'tooSmall';
  /** How far the belt has travelled when the lump is in the middle of the view. */
  travelMm: number;
  /** From the belt's centre line, towards higher pixel numbers. */
  acrossMm: number;
}

/** How far from the middle of the view a slot must be for nothing of its lump to show. */
export function slotReachMm(setup: SimulatorSetup, pitchMm: number): number {
  const strayMm = setup.touchingShare > 0 ? Math.max(pitchMm, SEPARATION_MM) / 2 : jitterMm(pitchMm);
  return sightMm(setup, MAX_LUMP_MM) + strayMm;
}

/** Where a new tray begins: just out of view, and clear of the last lump of the tray before. */
export function startOfTray(setup: SimulatorSetup, before: Tray, pitchMm: number, travelMm: number): number {
  const outOfViewMm = travelMm + sightMm(setup, MAX_LUMP_MM);
  const lastSlotMm = before.startMm + (before.count - 1) * before.pitchMm;
  const clearMm = before.count > 0 ? lastSlotMm + jitterMm(before.pitchMm) + SEPARATION_MM : 0;
  return Math.max(outOfViewMm, clearMm) + jitterMm(pitchMm);
}

/** How far from the middle of the view a lump can be and still show its shadow. */
function sightMm(setup: SimulatorSetup, sizeMm: number): number {
  return (beltView(setup).lengthMm + sizeMm) / 2 + SHADOW_MM;
}

function jitterMm(pitchMm: number): number {
  return clamp((pitchMm - SEPARATION_MM) / 2, 0, 20);
}

function sideRoomMm(setup: SimulatorSetup, sizeMm: number): number {
  return Math.max(0, (beltView(setup).widthMm - sizeMm) / 2 - SIDE_MARGIN_MM);
}

/** The pitch that gives the set rate, or the closest at which lumps can still lie apart, zigzagging. */
export function pitchFor(setup: SimulatorSetup, speedMps: number): number {
  const zigzagMm = setup.touchingShare > 0 ? 0 : Math.min(2 * sideRoomMm(setup, MAX_LUMP_MM), MAX_LUMP_MM);
  return Math.max((1000 * speedMps) / setup.lumpsPerSecond, Math.sqrt(SEPARATION_MM ** 2 - zigzagMm ** 2));
}

function layAlone(setup: SimulatorSetup, tray: Tray, slot: number): LaidLump & { wantsCompany: boolean } {
  const serial = tray.firstSerial + slot;
  const random = lumpRandom(setup.seed, serial, 'layout');
  const [coin, size, along, across, flaw, company] = Array.from({ length: 6 }, random);
  const poured = TRAY_MATERIALS[tray.material];
  // The coin's later digits, so that the share leaves all other lumps as they were.
  const isForeign = tray.pitchMm > 0 && (1024 * coin) % 1 < setup.foreignShare;
  const lump = {
    serial,
    material: isForeign ? 'foreign' : poured === 'mixed' ? (coin < 0.5 ? 'coal' : 'gangue') : poured,
    sizeMm: MIN_LUMP_MM + (MAX_LUMP_MM - MIN_LUMP_MM) * size,
    lie: 'separate',
    travelMm: tray.startMm + slot * tray.pitchMm + (2 * along - 1) * jitterMm(tray.pitchMm),
    acrossMm: 0,
    wantsCompany: company < setup.touchingShare,
  } as const;
  if (tray.pitchMm === 0) return lump;

  const zigzagMm = Math.sqrt(Math.max(0, SEPARATION_MM ** 2 - tray.pitchMm ** 2));
  const side = (zigzagMm > 0 ? serial % 2 === 0 : across < 0.5) ? -1 : 1;
  if (flaw < setup.overEdgeShare) return { ...lump, lie: 'overEdge', acrossMm: (side * beltView(setup).widthMm) / 2 };
  const acrossMm = side * randomBetween(zigzagMm / 2, sideRoomMm(setup, lump.sizeMm), random);
  const isSmall = flaw < setup.overEdgeShare + setup.tooSmallShare;
  return isSmall ? { ...lump, acrossMm, lie: 'tooSmall', sizeMm: 14 + 8 * size } : { ...lump, acrossMm };
}

/** Slots go in pairs, and the two lumps of a pair may be drawn together until they touch. */
function layLump(setup: SimulatorSetup, tray: Tray, slot: number): LaidLump {
  const leaderSlot = slot - (slot % 2);
  if (setup.touchingShare === 0 || leaderSlot + 1 === tray.count) return layAlone(setup, tray, slot);
  const pair = [layAlone(setup, tray, leaderSlot), layAlone(setup, tray, leaderSlot + 1)];
  const lump = pair[slot % 2];
  if (!pair[0].wantsCompany || pair.some(({ lie }) => lie !== 'separate')) return lump;

  const { runsAlongX, sign } = beltView(setup);
  const away = slot === leaderSlot ? -1 : 1;
  const angleToOther = runsAlongX ? Math.atan2(0, sign * away) : Math.atan2(sign * away, 0);
  const reachMm = radiusTowards(outlineOf(setup.seed, lump), angleToOther) - TOUCHING_OVERLAP_MM / 2;
  return {
    ...lump,
    lie: 'touching',
    travelMm: tray.startMm + (leaderSlot + 0.5) * tray.pitchMm + away * reachMm,
    acrossMm: pair[pair[0].sizeMm > pair[1].sizeMm ? 0 : 1].acrossMm,
  };
}

/** A lump with the place of its centre on the sensor. */
export interface SeenLump extends LaidLump {
  xPx: number;
  yPx: number;
}

/** The lumps of a tray that are in view, or whose shadows may be, once the belt has travelled `travelMm`. */
export function lumpsInView(setup: SimulatorSetup, tray: Tray, travelMm: number): SeenLump[] {
  const { runsAlongX, sign } = beltView(setup);
  const reachMm = slotReachMm(setup, tray.pitchMm);
  const slotAt = (offsetMm: number): number => (travelMm + offsetMm - tray.startMm) / (tray.pitchMm || 1);
  const toPx = (mm: number): number => Math.round(mm / setup.mmPerPixel);
  const seen: SeenLump[] = [];
  for (let slot = Math.max(0, Math.ceil(slotAt(-reachMm))); slot < tray.count && slot <= slotAt(reachMm); slot++) {
    const lump = layLump(setup, tray, slot);
    if (Math.abs(travelMm - lump.travelMm) > sightMm(setup, lump.sizeMm)) continue;
    // Rounded apart, so that the lump moves by the very same whole pixels as the belt.
    const alongPx = sign * (toPx(travelMm) - toPx(lump.travelMm));
    const [xPx, yPx] = runsAlongX ? [alongPx, toPx(lump.acrossMm)] : [toPx(lump.acrossMm), alongPx];
    seen.push({ ...lump, xPx: xPx + setup.sensorWidthPx / 2, yPx: yPx + setup.sensorHeightPx / 2 });
  }
  return seen;
}
