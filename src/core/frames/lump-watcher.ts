import { problem, type Problem } from '#shared/problem.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import type { Finding, Outline, Point, WatchOptions } from '#shared/rig/frames.ts';
import { BeltModel, type BeltLook } from './belt-model.ts';
import type { Cells } from './cells.ts';
import { contains, distanceBetween } from './geometry.ts';
import { inspect } from './inspection.ts';
import { maskAbove } from './masks.ts';
import type { MotionMeter } from './motion.ts';
import { findRegions, type Regions } from './regions.ts';
import { traceSilhouette, type Silhouette } from './silhouette.ts';
import { polygonOf, reshape, Tracks, type Track } from './tracks.ts';

/** Squared distance from the belt's statistics. Clean belt averages 12 or less. */
const NOT_BELT = 22;
const SURELY_LUMP = 60;
const MAX_COVERED_SHARE = 0.75;
/** The log of the sum of a cell's pixels, over their count. */
const LEAST_BRIGHTNESS = Math.log(3);
/** The belt's last speed is trusted across a gap of this many frames. */
const MAX_BRIDGED_FRAMES = 10;
const LOOKS_BEFORE_SETTING_ASIDE = 3;
const MAX_FRAMES_BETWEEN_LOOKS = 4;

export interface FrameFacts {
  frameNumber: number;
  settings: CameraSettings;
  /** 1 when no frame was lost; Infinity when there is no telling, as after a reconnection. */
  framesSinceLast: number;
  /** False when the frame may have been taken before `settings` took effect. */
  settled: boolean;
}

export interface WatcherTools {
  cells: Cells;
  motion: MotionMeter;
  nextLumpNumber: () => number;
}

interface Scene {
  facts: FrameFacts;
  belt: BeltLook;
  regions: Regions;
}

/** Learns the belt, then follows the lumps on it and reports each of them once. */
export class LumpWatcher {
  /** Why no lumps can be found for the moment. */
  obstacle: Problem | undefined;
  readonly #tracks: Tracks;
  #belt: BeltModel;
  #scene: Scene | undefined;
  #geometry: string | undefined;
  #velocity: Point = { xPx: 0, yPx: 0 };
  #framesUnwatched = 0;
  /** Set when lumps now in view cannot be told from those already reported. */
  #hasLostTrack = false;

  constructor(
    private readonly tools: WatcherTools,
    private readonly options: WatchOptions,
    private readonly report: (finding: Finding) => void,
  ) {
    this.#belt = new BeltModel(tools.cells);
    this.#tracks = new Tracks(tools.cells.frame, tools.nextLumpNumber);
    tools.motion.forget();
  }

  get isLearning(): boolean {
    return !this.#belt.isLearnt;
  }

  get outlines(): Outline[] {
    return this.#tracks.list.flatMap((track) => {
      const { lumpNumber, state, region, doubts, pending } = track;
      const isDirt = doubts > 0 && !pending && state === 'tracking';
      return region && state !== 'unknown' && !isDirt ? { lumpNumber, state, polygon: polygonOf(track) } : [];
    });
  }

  /** Takes in the frame that `tools.cells.frame` now holds. */
  watch(facts: FrameFacts): void {
    const { cells } = this.tools;
    cells.measure();
    this.#relearnIfReframed(facts.settings);
    this.#framesUnwatched += facts.framesSinceLast;
    const belt = this.#belt.lookNow();
    const distances = cells.distances(cells.smoothed, belt.smoothed);
    const regions = findRegions(maskAbove(distances, NOT_BELT), cells);
    this.obstacle = this.#obstacleIn(belt, regions);
    this.#scene = this.obstacle ? undefined : { facts, belt, regions };
    if (!this.#scene) {
      for (const track of this.#tracks.list) track.region = undefined;
      if (this.isLearning) this.#belt = new BeltModel(cells);
      return;
    }
    const shift = this.#shiftSinceLast(regions);
    if (!this.isLearning) {
      this.#tracks.follow(regions, shift, this.#hasLostTrack ? 'unknown' : 'tracking').forEach((t) => this.#settle(t));
      this.#hasLostTrack = false;
    }
    this.#belt.learn(distances, this.#lumpCells(regions, distances));
    if (!facts.settled) return;
    for (const track of this.#tracks.list) if (this.#isDue(track)) this.#look(track);
  }

  /** Reports every lump that is still waiting for its verdict. */
  flush(): void {
    for (const track of this.#tracks.list) {
      if (track.state === 'tracking' && track.sightings > 1 && !track.pending) this.#look(track);
      this.#settle(track);
    }
  }

  /** The lump nearest the middle of the frame. */
  lumpInView(): { lumpNumber: number; silhouette: Silhouette } | undefined {
    const { widthPx, heightPx } = this.tools.cells.frame;
    const offCentre = ({ centre }: Track): number => Math.hypot(centre.xPx - widthPx / 2, centre.yPx - heightPx / 2);
    const shown = new Set(this.outlines.map((outline) => outline.lumpNumber));
    const candidates = this.#tracks.list.filter((track) => shown.has(track.lumpNumber) || track.state === 'unknown');
    for (const track of candidates.sort((a, b) => offCentre(a) - offCentre(b))) {
      const silhouette = this.#trace(track);
      if (silhouette) return { lumpNumber: track.lumpNumber, silhouette };
    }
    return undefined;
  }

  #relearnIfReframed({ region, pixelFormat }: CameraSettings): void {
    const geometry = JSON.stringify([region, pixelFormat]);
    if (this.#geometry && geometry !== this.#geometry) {
      this.#belt = new BeltModel(this.tools.cells);
      this.tools.motion.forget();
      this.#loseTrack();
    }
    this.#geometry = geometry;
  }

  #obstacleIn(belt: BeltLook, regions: Regions): Problem | undefined {
    if (belt.smoothed.surface[0] < LEAST_BRIGHTNESS) return problem('beltTooDark');
    const coveredCells = regions.list.reduce((sum, region) => sum + region.cells.length, 0);
    return coveredCells > MAX_COVERED_SHARE * regions.labels.length ? problem('beltHidden') : undefined;
  }

  /** Faint regions that are not known lumps count as belt, or the model would never learn its rarer patches. */
  #lumpCells({ list, labels }: Regions, distances: Float32Array): (cell: number) => boolean {
    const known = this.#tracks.list.filter((track) => track.state === 'accepted');
    const isLump = list.map(
      ({ cells, centre, radiusPx }) =>
        cells.filter((cell) => distances[cell] > SURELY_LUMP).length > cells.length / 4 ||
        known.some((track) => distanceBetween(track.centre, centre) < radiusPx),
    );
    return (cell) => labels[cell] > 0 && isLump[labels[cell] - 1];
  }

  #shiftSinceLast(regions: Regions): Point {
    const frames = this.#framesUnwatched;
    this.#framesUnwatched = 0;
    const bridged = frames <= MAX_BRIDGED_FRAMES ? frames : 0;
    const expected = { xPx: this.#velocity.xPx * bridged, yPx: this.#velocity.yPx * bridged };
    const shift = this.tools.motion.measure(regions.labels, expected);
    if (shift && bridged) this.#velocity = { xPx: shift.xPx / frames, yPx: shift.yPx / frames };
    if (!shift && !bridged) this.#loseTrack();
    return shift ?? expected;
  }

  #loseTrack(): void {
    for (const track of this.#tracks.list.splice(0)) {
      this.#settle(track);
      this.#hasLostTrack ||= track.state !== 'tracking';
    }
  }

  /** A lump at the frame's edge may be coming in, so it is left until it is halfway through. */
  #isDue({ state, region, sightings, nextLookAt, travelledPx, centre }: Track): boolean {
    if (state !== 'tracking' || !region || sightings < nextLookAt) return false;
    const { widthPx, heightPx } = this.tools.cells.frame;
    const { xPx, yPx } = this.#velocity;
    const pastMiddle =
      Math.abs(xPx) > Math.abs(yPx) ? xPx * (centre.xPx - widthPx / 2) : yPx * (centre.yPx - heightPx / 2);
    return !region.reachesEdge || (pastMiddle > 0 && travelledPx > Math.min(widthPx, heightPx) / 4);
  }

  #trace({ region }: Track): Silhouette | undefined {
    const scene = this.#scene;
    return scene && region && traceSilhouette(this.tools.cells, scene.belt, region, scene.regions);
  }

  #look(track: Track): void {
    if (!this.#scene) return;
    const { frameNumber, settings } = this.#scene.facts;
    const silhouette = this.#trace(track);
    const inspection = silhouette && inspect(this.tools.cells.frame, silhouette, this.options);
    const speedPx = Math.hypot(this.#velocity.xPx, this.#velocity.yPx);
    track.doubts++;
    track.nextLookAt =
      track.sightings + Math.min(MAX_FRAMES_BETWEEN_LOOKS * track.doubts, (100 * track.doubts) / speedPx);
    if (!inspection) return;
    const isKnown = (other: Track): boolean =>
      other.state !== 'tracking' &&
      (contains(silhouette.outline, other.centre) || contains(polygonOf(other), inspection.centre));
    if (this.#tracks.list.some(isKnown)) {
      track.state = 'unknown';
      return;
    }
    track.pending = { ...inspection, lumpNumber: track.lumpNumber, frameNumber, settings };
    // On a belt at rest, a fault may be the hand that is still placing the lump.
    const isFinal = track.doubts >= LOOKS_BEFORE_SETTING_ASIDE && speedPx > 1;
    if (inspection.verdict === 'accepted' || isFinal) {
      reshape(track, inspection.centre, silhouette.outline);
      this.#settle(track);
    }
  }

  #settle(track: Track): void {
    const { pending, state } = track;
    if (!pending || state !== 'tracking') return;
    track.state = pending.verdict;
    track.pending = undefined;
    this.report(pending);
  }
}
