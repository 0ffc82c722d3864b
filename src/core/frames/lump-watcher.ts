import { CROP_SIDE_PX } from '#shared/image.ts';
import type { Problem } from '#shared/problem.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import type { Finding, Outline, Point, WatchOptions } from '#shared/rig/frames.ts';
import { BeltView, type Scene } from './belt-view.ts';
import type { Cells } from './cells.ts';
import { contains, distanceBetween } from './geometry.ts';
import { inspect } from './inspection.ts';
import type { MotionMeter } from './motion.ts';
import { traceSilhouette, type Silhouette } from './silhouette.ts';
import { polygonOf, reshape, type Track, type Tracks } from './tracks.ts';

/** The belt's last speed is trusted across a gap of this many frames. */
const MAX_BRIDGED_FRAMES = 10;
const LOOKS_BEFORE_SETTING_ASIDE = 3;
/** The wait before a second look ends with whichever of these comes first. Later waits are multiples of it. */
const FRAMES_BETWEEN_LOOKS = 4;
const TRAVEL_BETWEEN_LOOKS_PX = 100;
const MAX_FRAMES_BETWEEN_LOOKS = 16;

export interface FrameFacts {
  frameNumber: number;
  settings: CameraSettings;
  /** 1 when no frame was lost; Infinity when there is no telling, as after a reconnection. */
  framesSinceLast: number;
  /** False when the frame may have been taken before `settings` took effect. */
  settled: boolean;
}

/** These outlive a watcher, so that the next one knows a lump that is still lying in view. */
export interface WatcherTools {
  cells: Cells;
  motion: MotionMeter;
  tracks: Tracks;
}

/** Learns the belt, then follows the lumps on it and reports each of them once. */
export class LumpWatcher {
  /** Why no lumps can be found for the moment. */
  obstacle: Problem | undefined;
  readonly #view: BeltView;
  #scene: (Scene & FrameFacts) | undefined;
  #geometry: string | undefined;
  #velocity: Point = { xPx: 0, yPx: 0 };
  #framesUnwatched = Infinity;
  #hasBegun = false;

  constructor(
    private readonly tools: WatcherTools,
    private readonly options: WatchOptions,
    private readonly report: (finding: Finding) => void,
    private readonly onShift?: (pixelsPerFrame: Point, showsLump: boolean) => void,
  ) {
    this.#view = new BeltView(tools.cells);
  }

  get isLearning(): boolean {
    return this.#view.isLearning;
  }

  get outlines(): Outline[] {
    return this.#inView().flatMap((track) => {
      const { lumpNumber, state } = track;
      return state === 'unknown' ? [] : { lumpNumber, state, polygon: polygonOf(track) };
    });
  }

  /** Takes in the frame that `tools.cells.frame` now holds. */
  watch(facts: FrameFacts): void {
    const { tracks } = this.tools;
    this.#relearnIfReframed(facts.settings);
    this.#framesUnwatched += facts.framesSinceLast;
    const scene = this.#view.survey(({ centre, radiusPx }) =>
      tracks.list.some((track) => track.state === 'accepted' && distanceBetween(track.centre, centre) < radiusPx),
    );
    this.obstacle = 'code' in scene ? scene : undefined;
    this.#scene = 'code' in scene || this.isLearning ? undefined : { ...scene, ...facts };
    if (!this.#scene) return;
    for (const track of this.#follow(this.#scene)) this.#settle(track);
    if (facts.settled) for (const track of tracks.list) if (this.#isDue(track)) this.#look(track);
  }

  /** Reports every lump that is still waiting for its verdict. */
  flush(): void {
    for (const track of this.tools.tracks.list) {
      if (track.state === 'tracking' && track.sightings > 1 && !track.pending) this.#look(track);
      this.#settle(track);
    }
  }

  /** The lump nearest the middle of the frame. */
  lumpInView(): { lumpNumber: number; silhouette: Silhouette } | undefined {
    const offCentre = ({ centre }: Track): number => distanceBetween(centre, this.tools.cells.frame.middle);
    for (const track of this.#inView().sort((a, b) => offCentre(a) - offCentre(b))) {
      const silhouette = this.#trace(track);
      if (silhouette) return { lumpNumber: track.lumpNumber, silhouette };
    }
    return undefined;
  }

  #inView(): Track[] {
    const isDirt = ({ state, looks, pending }: Track): boolean => state === 'tracking' && looks > 0 && !pending;
    return this.#scene ? this.tools.tracks.list.filter((track) => track.region && !isDirt(track)) : [];
  }

  #relearnIfReframed({ region, pixelFormat }: CameraSettings): void {
    const geometry = JSON.stringify([region, pixelFormat]);
    if (this.#geometry && geometry !== this.#geometry) {
      this.#view.relearn();
      this.tools.motion.forget();
      this.#framesUnwatched = Infinity;
    }
    this.#geometry = geometry;
  }

  /** Returns the tracks that have ended. */
  #follow({ regions, brightness }: Scene): Track[] {
    const { motion, tracks } = this.tools;
    const frames = this.#framesUnwatched <= MAX_BRIDGED_FRAMES ? this.#framesUnwatched : 0;
    const expected = { xPx: this.#velocity.xPx * frames, yPx: this.#velocity.yPx * frames };
    const shift = motion.measure(regions.labels, expected);
    if (shift && frames) {
      this.#velocity = { xPx: shift.xPx / frames, yPx: shift.yPx / frames };
      const showsLump = regions.list.some(({ radiusPx, reachesEdge }) => 2 * radiusPx > CROP_SIDE_PX && !reachesEdge);
      this.onShift?.(this.#velocity, showsLump);
    }
    const lost = shift || frames ? [] : tracks.list.splice(0);
    // Lumps in view after sight was lost may have been reported already; missing one does less harm than a double.
    const mayBeOld = this.#hasBegun && lost.some((track) => track.state !== 'tracking' || track.pending);
    this.#hasBegun = true;
    this.#framesUnwatched = 0;
    return [...lost, ...tracks.follow(regions, shift ?? expected, brightness, mayBeOld ? 'unknown' : 'tracking')];
  }

  /** A lump at the frame's edge may be coming in, so it is left until it is halfway through. */
  #isDue({ state, region, sightings, nextLookAt, travelledPx, centre }: Track): boolean {
    if (state !== 'tracking' || !region || sightings < nextLookAt) return false;
    const { middle } = this.tools.cells.frame;
    const axis = Math.abs(this.#velocity.xPx) > Math.abs(this.#velocity.yPx) ? 'xPx' : 'yPx';
    const isPastMiddle = this.#velocity[axis] * (centre[axis] - middle[axis]) > 0;
    return !region.reachesEdge || (isPastMiddle && travelledPx > middle[axis] / 2);
  }

  #trace({ region }: Track): Silhouette | undefined {
    const scene = this.#scene;
    return scene && region && traceSilhouette(this.tools.cells, scene.belt, region, scene.regions);
  }

  #look(track: Track): void {
    if (!this.#scene) return;
    const { frameNumber, settings } = this.#scene;
    const speedPx = Math.hypot(this.#velocity.xPx, this.#velocity.yPx);
    const waitFrames = ++track.looks * Math.min(FRAMES_BETWEEN_LOOKS, TRAVEL_BETWEEN_LOOKS_PX / speedPx);
    track.nextLookAt = track.sightings + Math.min(waitFrames, MAX_FRAMES_BETWEEN_LOOKS);
    const silhouette = this.#trace(track);
    const inspection = silhouette && inspect(this.tools.cells.frame, silhouette, this.options);
    if (!inspection) return;
    const isSameLump = (other: Track): boolean =>
      contains(silhouette.outline, other.centre) || contains(polygonOf(other), inspection.centre);
    if (this.tools.tracks.list.some((other) => other.state !== 'tracking' && isSameLump(other))) {
      track.state = 'unknown';
      return;
    }
    track.pending = { ...inspection, lumpNumber: track.lumpNumber, frameNumber, settings };
    // On a belt at rest, the fault may be the hand that is still placing the lump.
    const isFinal = track.looks >= LOOKS_BEFORE_SETTING_ASIDE && speedPx > 2;
    if (inspection.verdict === 'accepted' || isFinal) {
      reshape(track, inspection.centre, silhouette.outline);
      this.#settle(track);
      // Another track on the same lump must not report its own pending fault later.
      for (const other of this.tools.tracks.list) {
        if (other.state === 'tracking' && contains(silhouette.outline, other.centre)) other.state = 'unknown';
      }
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
