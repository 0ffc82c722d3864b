import type { Finding, Outline, Point } from '#shared/rig/frames.ts';
import type { Frame } from './frame.ts';
import { contains, distanceBetween, moved, offsetBetween, outlineOf } from './geometry.ts';
import type { Region, Regions } from './regions.ts';

/** An unsettled track is dropped after this many frames unseen. A settled one is kept while it could be in view. */
const PATIENCE_FRAMES = 4;
/** A settled lump that should be in plain view, in much the same light, and is not for this long has been taken away. */
const TAKEN_AWAY_FRAMES = 70;
const SAME_LIGHT = Math.log(1.4);

/** One lump, from entering the view until it has left. */
export interface Track {
  lumpNumber: number;
  centre: Point;
  /** Relative to `centre`. */
  shape: Point[];
  areaCells: number;
  /** Its part of the latest frame, if it was seen there. */
  region?: Region;
  sightings: number;
  framesUnseen: number;
  travelledPx: number;
  /** The log brightness of the belt when it was last seen. */
  brightness: number;
  /** `unknown` is a lump that may have been reported before sight of the belt was lost. */
  state: Outline['state'] | 'unknown';
  /** Close looks so far, the fault that the latest one found, and the sighting at which the next is due. */
  looks: number;
  pending?: Finding;
  nextLookAt: number;
}

export function polygonOf({ centre, shape }: Track): Point[] {
  return shape.map((corner) => moved(centre, corner));
}

export function reshape(track: Track, centre: Point, outline: Point[]): void {
  track.centre = centre;
  track.shape = outline.map((corner) => offsetBetween(centre, corner));
}

/** Carries lumps along with the belt from frame to frame, and ties them to what each frame shows. */
export class Tracks {
  list: Track[] = [];

  #lumpCount = 0;

  constructor(private readonly frame: Frame) {}

  nextLumpNumber(): number {
    return ++this.#lumpCount;
  }

  /** Returns the tracks that have ended. */
  follow(regions: Regions, shift: Point, brightness: number, newState: 'tracking' | 'unknown'): Track[] {
    for (const track of this.list) {
      track.centre = moved(track.centre, shift);
      track.travelledPx += Math.hypot(shift.xPx, shift.yPx);
      track.region = undefined;
      if (track.state === 'tracking' || Math.abs(brightness - track.brightness) < SAME_LIGHT) track.framesUnseen++;
    }
    const claims = regions.list.map((region) => {
      const owners = this.list.filter((track) => regions.at(track.centre) === region);
      const covering = (track: Track): boolean => contains(track.shape, offsetBetween(track.centre, region.core));
      return { region, owners: owners.length > 0 ? owners : this.list.filter(covering) };
    });
    for (const { region, owners } of claims) {
      if (owners.length === 0) owners.push(this.#begin(region, newState));
      // Parts of one lump that were taken for several become one again.
      const heir = owners.find((track) => track.state !== 'tracking') ?? owners[0];
      for (const track of owners) {
        if (track === heir || track.state !== 'tracking') this.#see(track, region, owners.length === 1);
      }
    }
    for (const track of this.list) if (track.region) track.brightness = brightness;
    const ended = this.list.filter((track) => this.#hasEnded(track));
    this.list = this.list.filter((track) => !ended.includes(track));
    return ended;
  }

  #begin({ centre }: Region, state: Track['state']): Track {
    const counts = {
      areaCells: 0,
      sightings: 0,
      framesUnseen: 0,
      travelledPx: 0,
      brightness: 0,
      looks: 0,
      nextLookAt: 2,
    };
    const track = { lumpNumber: this.nextLumpNumber(), centre, shape: [], state, ...counts };
    this.list.push(track);
    return track;
  }

  #see(track: Track, region: Region, alone: boolean): void {
    if (track.region) return;
    track.region = region;
    track.sightings++;
    track.framesUnseen = 0;
    const growth = region.cells.length / track.areaCells;
    const isWhole = !region.reachesEdge && Math.abs(growth - 1) < 0.25;
    if (track.state === 'tracking' || (track.state === 'unknown' && growth > 1)) {
      track.areaCells = region.cells.length;
      reshape(track, region.centre, outlineOf(region.rim, region.centre));
    } else if (alone && isWhole && distanceBetween(track.centre, region.centre) < region.radiusPx / 2) {
      // The top of a lump is nearer the lens than the belt is, and so seems to outrun it.
      track.centre = region.centre;
    }
  }

  #hasEnded({ centre, state, framesUnseen }: Track): boolean {
    if (state === 'tracking') return framesUnseen > PATIENCE_FRAMES;
    const outwards = Math.max(
      Math.abs(centre.xPx / this.frame.widthPx - 0.5),
      Math.abs(centre.yPx / this.frame.heightPx - 0.5),
    );
    return outwards > 1.5 || (outwards < 0.5 && framesUnseen > TAKEN_AWAY_FRAMES);
  }
}
