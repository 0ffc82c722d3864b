import { sum } from '#shared/arithmetic.ts';
import { problem, type Problem } from '#shared/problem.ts';
import { BeltModel, type BeltLook } from './belt-model.ts';
import type { Cells } from './cells.ts';
import { maskAbove } from './masks.ts';
import { findRegions, type Region, type Regions } from './regions.ts';

/** Squared distances from the belt's statistics. Belt averages 12 or less. */
const NOT_BELT = 22;
const SURELY_LUMP = 60;
const MAX_COVERED_SHARE = 0.75;
const DARKEST_BELT = Math.log(5);
const BRIGHTEST_BELT = Math.log(215);

/** One frame, roughly divided into belt and things on it. */
export interface Scene {
  belt: BeltLook;
  /** The log of the belt's grey level. */
  brightness: number;
  regions: Regions;
}

/** Finds what is not belt in each frame, and goes on learning from what is. */
export class BeltView {
  #model: BeltModel;

  constructor(private readonly cells: Cells) {
    this.#model = new BeltModel(cells);
  }

  get isLearning(): boolean {
    return !this.#model.isLearnt;
  }

  relearn(): void {
    this.#model = new BeltModel(this.cells);
  }

  /** Divides the current frame, or says why that cannot be done. */
  survey(isKnownLump: (region: Region) => boolean): Scene | Problem {
    const { cells } = this;
    cells.measure();
    const belt = this.#model.lookNow();
    const distances = cells.distances(cells.smoothed, belt.smoothed);
    const regions = findRegions(maskAbove(distances, NOT_BELT), cells);
    const scene = { belt, brightness: belt.smoothed.surface[0], regions };
    const obstacle = obstacleIn(scene);
    if (obstacle) {
      if (this.isLearning) this.relearn();
      return obstacle;
    }
    // Faint regions count as belt until they prove to be lumps, or the model would never learn its rarer patches.
    const isPlain = (region: Region): boolean =>
      region.cells.filter((cell) => distances[cell] > SURELY_LUMP).length > region.cells.length / 4;
    const isLump = [false, ...regions.list.map((region) => isKnownLump(region) || isPlain(region))];
    this.#model.learn(distances, (cell) => isLump[regions.labels[cell]]);
    return scene;
  }
}

function obstacleIn({ brightness, regions }: Scene): Problem | undefined {
  if (brightness < DARKEST_BELT) return problem('beltTooDark');
  if (brightness > BRIGHTEST_BELT) return problem('beltTooBright');
  const coveredCells = sum(regions.list.map((region) => region.cells.length));
  return coveredCells > MAX_COVERED_SHARE * regions.labels.length ? problem('beltHidden') : undefined;
}
