// Newton's method on the free weights, which pair steps alone bring in slowly when the kernel is nearly flat.
//
// The last listed point, the anchor, takes up the sum of the other moves, so the weights still sum to zero.
import { beginFactor, columnAt, dropRow, factorColumn, solveFactored } from './cholesky';
import { kernelRow } from './kernel-rows';
import { amounts, listed, listedPoint, residualOf, setWeight, subtractListed, upperBound, weightOf } from './problem';

/** A ridge this size outweighs rounding, so that a step never climbs. */
const RIDGE_SHARE: f32 = 2e-7;

export let maxFree = 0;
let startWeights: usize = 0;
let anchorRow: usize = 0;
let slopes: usize = 0;
let moves: usize = 0;
let factorWork: usize = 0;

/** `workAt` is room for a square of f32 whose side is `freeLimit + 64`. */
export function attachNewton(freeLimit: i32, workAt: usize): void {
  const vectorBytes = 16 * (freeLimit / 4 + 2);
  maxFree = freeLimit;
  startWeights = workAt;
  anchorRow = workAt + 2 * vectorBytes;
  slopes = workAt + 3 * vectorBytes;
  moves = workAt + 4 * vectorBytes;
  factorWork = (workAt + 5 * vectorBytes + 63) & ~63;
}

/** The weight furthest from its bounds is the least likely to meet one. */
function moveAnchorLast(size: i32): void {
  let best = size;
  let least: f64 = 1;
  for (let index = 0; index <= size; index++) {
    const offCentre = abs(abs(weightOf(listedPoint(index))) - 0.5);
    if (offCentre < least) {
      least = offCentre;
      best = index;
    }
  }
  const anchor = listedPoint(best);
  store<i32>(listed + 4 * best, listedPoint(size));
  store<i32>(listed + 4 * size, anchor);
}

function factorCurvatures(size: i32): void {
  const list = listed;
  const toAnchor = anchorRow;
  const source = kernelRow(listedPoint(size));
  let trace: f32 = 0;
  for (let index = 0; index < size; index++) {
    const value = load<f32>(source + 4 * listedPoint(index));
    store<f32>(toAnchor + 4 * index, value);
    trace -= 2 * value;
  }
  const ridge = (RIDGE_SHARE * trace) / sqrt(<f32>size) + <f32>1e-12;
  beginFactor(factorWork, size);
  for (let index = 0; index < size; index++) {
    const row = kernelRow(listedPoint(index));
    const column = columnAt(index);
    const own = load<f32>(toAnchor + 4 * index);
    store<f32>(column + 4 * index, ridge - 2 * own);
    for (let at: usize = 4 * index + 4, end: usize = 4 * size; at < end; at += 4) {
      store<f32>(column + at, load<f32>(row + 4 * load<i32>(list + at)) - load<f32>(toAnchor + at) - own);
    }
  }
  for (let index = 0; index < size; index++) factorColumn(index, ridge / 4);
}

/** Moves the weights towards the minimum. Returns the index of the one whose bound stopped them, or -1. */
function advance(size: i32, c: f64): i32 {
  memory.copy(moves, slopes, 4 * size);
  v128.store(moves + 4 * size, f32x4.splat(0));
  solveFactored(moves);
  let anchorMove: f64 = 0;
  const fullLength = 1 / c;
  let length = fullLength;
  let stopper = -1;
  for (let index = 0; index <= size; index++) {
    const point = listedPoint(index);
    const move = index < size ? <f64>load<f32>(moves + 4 * index) : anchorMove;
    if (index < size) anchorMove -= move;
    const bound = upperBound(point) - <f64>i32(move < 0);
    const room = abs(bound - weightOf(point));
    if (room < length * abs(move)) {
      length = room / abs(move);
      stopper = index;
    }
  }
  const remaining = <f32>(1 - length * c);
  for (let index = 0; index < size; index++) {
    const point = listedPoint(index);
    setWeight(point, weightOf(point) + length * load<f32>(moves + 4 * index));
    store<f32>(slopes + 4 * index, remaining * load<f32>(slopes + 4 * index));
  }
  setWeight(listedPoint(size), weightOf(listedPoint(size)) + length * anchorMove);
  return stopper;
}

/** Minimises over the `freeCount` listed weights; any that meets a bound stays there. */
export function takeNewtonStep(freeCount: i32, c: f64): void {
  const size = freeCount - 1;
  moveAnchorLast(size);
  factorCurvatures(size);
  for (let index = 0; index <= size; index++) {
    store<f64>(startWeights + 8 * index, weightOf(listedPoint(index)));
    store<f32>(slopes + 4 * index, residualOf(listedPoint(index)) - residualOf(listedPoint(size)));
  }
  for (let stopper = advance(size, c); stopper >= 0 && stopper < size; stopper = advance(size, c)) dropRow(stopper);
  for (let index = 0; index <= size; index++) {
    store<f32>(amounts + 4 * index, <f32>(c * (weightOf(listedPoint(index)) - load<f64>(startWeights + 8 * index))));
  }
  subtractListed(freeCount);
}
