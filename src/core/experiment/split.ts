import type { SplitSettings } from '#shared/dataset.ts';
import { fail } from '#shared/problem.ts';
import type { Sign } from '../learning/solver.ts';
import { type Random, shuffled } from '../random.ts';

/** One to test, and two to train on, so that no fold holds them all. */
const LEAST_LUMPS_A_CLASS = 3;
/**
 * With few lumps, only a handful of splits come nearest to 7:3, and they would test the same lumps every time.
 * So any draw counts that brings each class within this share of its crops, and within half a lump, of the aim.
 */
const CLOSE_ENOUGH_SHARE = 0.04;
const FEW_LUMPS = 40;
const PLAIN_DRAWS = 150;
const MAX_DRAWS = 200;

export interface Sample {
  sign: Sign;
  /** A crop with no lump is its own lump. */
  lump: number | null;
}

export interface Split {
  /** Positions in the list of samples, rising. */
  train: number[];
  test: number[];
  /** The cross-validation fold of each of `train`. */
  folds: number[];
}

/** Crops that stay together, with how many are coal and how many gangue. */
interface Group {
  members: number[];
  counts: Counts;
}
type Counts = [coal: number, gangue: number];

const total = (groups: readonly Group[]): Counts =>
  groups.reduce<Counts>(([coal, gangue], { counts }) => [coal + counts[0], gangue + counts[1]], [0, 0]);

function groupsOf(samples: readonly Sample[], byLump: boolean): Group[] {
  const lumps = Map.groupBy(samples.keys(), (index) => (byLump ? samples[index].lump : null) ?? `crop ${index}`);
  return [...lumps.values()].map((members) => {
    const gangue = members.filter((index) => samples[index].sign > 0).length;
    return { members, counts: [members.length - gangue, gangue] };
  });
}

function checkEnough(groups: Group[], testShare: number, foldCount: number): void {
  const [coal, gangue] = total(groups);
  if (coal + gangue === 0) fail('noCrops');
  if (coal === 0 || gangue === 0) fail('oneClassOnly', { coal, gangue });
  let needed = foldCount + 1;
  while (needed - testCount(needed, testShare) < foldCount) needed++;
  if (Math.min(coal, gangue) < needed) fail('tooFewCrops', { coal, gangue, needed });

  const [withCoal, withGangue] = [0, 1].map((side) => groups.filter(({ counts }) => counts[side] > 0).length);
  if (groups.length < needed || Math.min(withCoal, withGangue) < LEAST_LUMPS_A_CLASS) {
    fail('tooFewLumps', { lumps: groups.length, coal: withCoal, gangue: withGangue, needed });
  }
}

function testCount(crops: number, testShare: number): number {
  return Math.max(1, Math.round(crops * testShare));
}

/**
 * Tests the first groups of the order given. Unless that is close enough, it gives up; or, with `adjust`, it moves
 * and swaps groups while that brings both classes nearer their share.
 */
function chooseTestGroups(groups: Group[], testShare: number, adjust: boolean): Set<Group> | undefined {
  const all = total(groups);
  const test = new Set<Group>();
  const excess = all.map((crops) => -testCount(crops, testShare));
  for (const group of groups) {
    if (excess[0] + excess[1] + group.members.length / 2 > 0) break;
    test.add(group);
    group.counts.forEach((crops, side) => (excess[side] += crops));
  }
  const halfLump = (all[0] + all[1]) / groups.length / 2;
  const isCloseEnough = (): boolean =>
    excess.every((crops, side) => Math.abs(crops) <= Math.min(CLOSE_ENOUGH_SHARE * all[side], halfLump));
  if (!adjust) return isCloseEnough() ? test : undefined;

  const miss = ([coal, gangue]: number[]): number => (coal / all[0]) ** 2 + (gangue / all[1]) ** 2;
  const toggleIfNearer = (...changed: Group[]): boolean => {
    const after = excess.map((crops, side) =>
      changed.reduce((sum, group) => sum + (test.has(group) ? -1 : 1) * group.counts[side], crops),
    );
    if (miss(after) >= miss(excess)) return false;
    excess.splice(0, 2, ...after);
    for (const group of changed) if (!test.delete(group)) test.add(group);
    return true;
  };
  // Groups of the same make-up swap alike, so one of each kind stands for all.
  const kinds = (list: Group[]): Group[] => [...new Map(list.map((group) => [group.counts.join(), group])).values()];
  const swapOnce = (): boolean => {
    const outside = kinds(groups.filter((group) => !test.has(group)));
    return kinds([...test]).some((leaving) => outside.some((joining) => toggleIfNearer(leaving, joining)));
  };
  while (groups.filter((group) => toggleIfNearer(group)).length > 0 || (!isCloseEnough() && swapOnce()));
  return test;
}

/** Largest first, each group joins the fold that has least of its classes, or failing that the smallest. */
function dealIntoFolds(groups: Group[], foldCount: number): Group[][] {
  const all = total(groups);
  const folds = Array.from({ length: foldCount }, () => ({ groups: [] as Group[], coal: 0, gangue: 0 }));
  for (const group of groups.toSorted((a, b) => b.members.length - a.members.length)) {
    const [coal, gangue] = group.counts;
    const crowding = (fold: (typeof folds)[number]): number =>
      (coal * fold.coal) / all[0] ** 2 + (gangue * fold.gangue) / all[1] ** 2;
    const [fold] = folds.toSorted((a, b) => crowding(a) - crowding(b) || a.coal + a.gangue - b.coal - b.gangue);
    fold.groups.push(group);
    fold.coal += coal;
    fold.gangue += gangue;
  }
  return folds.map((fold) => fold.groups);
}

function isUsable(test: Group[], folds: Group[][]): boolean {
  const known = total(folds.flat());
  const leavesBothClasses = (fold: Group[]): boolean => total(fold).every((crops, side) => crops < known[side]);
  return total(test).every((crops) => crops > 0) && folds.every((fold) => fold.length > 0 && leavesBothClasses(fold));
}

/** A stratified split, and stratified folds of its training part. By lump, no lump is divided by either. */
export function drawSplit(
  samples: readonly Sample[],
  { mode, testShare }: Pick<SplitSettings, 'mode' | 'testShare'>,
  foldCount: number,
  random: Random,
): Split {
  const groups = groupsOf(samples, mode === 'lump');
  checkEnough(groups, testShare, foldCount);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const order = shuffled(groups, random);
    const test = chooseTestGroups(order, testShare, groups.length > FEW_LUMPS || draw >= PLAIN_DRAWS);
    if (!test) continue;
    const folds = dealIntoFolds(
      order.filter((group) => !test.has(group)),
      foldCount,
    );
    if (!isUsable([...test], folds)) continue;
    const known = folds
      .flatMap((fold, foldIndex) => fold.flatMap(({ members }) => members.map((index) => ({ index, foldIndex }))))
      .sort((a, b) => a.index - b.index);
    return {
      train: known.map(({ index }) => index),
      folds: known.map(({ foldIndex }) => foldIndex),
      test: [...test].flatMap(({ members }) => members).sort((a, b) => a - b),
    };
  }
  return fail('lumpsTooUneven', { folds: foldCount });
}
