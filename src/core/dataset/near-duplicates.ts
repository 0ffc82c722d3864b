import { seededRandom, shuffled } from '../random.ts';
import { Groups } from './groups.ts';
import { areAlike, ORBITS, SIGNATURE_BYTES, TURNED_BYTE, TURNS } from './signature.ts';

const ROUNDS = 160;
/** Keeps the work linear when many crops share a key. Copies of one picture still form one chain. */
const MOST_COMPARED = 8;
const GOLDEN_RATIO_32 = 0x9e3779b1;

/** For each byte, a bit for each turn that makes it least. Mostly there is just one. */
const LEAST_TURNS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const turned = Array.from({ length: TURNS }, (_, turn) => TURNED_BYTE[256 * turn + byte]);
  return turned.reduce((bits, value, turn) => bits | (Number(value === Math.min(...turned)) << turn), 0);
});

/** The signs of three orbits, in the turn that gives the least number, so that turned copies get the same key. */
function keyOf(first: number, second: number, third: number): number {
  let key = 1 << 24;
  for (let turns = LEAST_TURNS[first]; turns > 0; turns &= turns - 1) {
    const table = 256 * (31 - Math.clz32(turns & -turns));
    const turned = (TURNED_BYTE[table + first] << 16) | (TURNED_BYTE[table + second] << 8) | TURNED_BYTE[table + third];
    key = Math.min(key, turned);
  }
  return key;
}

/**
 * Pairs of places in a list of signatures, enough to link each from `firstNew` on with its near-duplicates.
 * Each round compares only the crops that agree exactly in 24 cells, so the work grows with the list, not its square.
 */
export function findAlike(signatures: Uint8Array, firstNew: number): [number, number][] {
  const count = signatures.length / SIGNATURE_BYTES;
  const slotBits = Math.ceil(Math.log2(count + 1)) + 2;
  const latestInSlot = new Int32Array(2 ** slotBits);
  const [earlierInSlot, keys] = [new Int32Array(count), new Int32Array(count)];
  const columns = Array.from({ length: ORBITS }, () => new Uint8Array(count));
  for (let place = 0; place < count; place++) {
    for (let orbit = 0; orbit < ORBITS; orbit++) columns[orbit][place] = signatures[place * SIGNATURE_BYTES + orbit];
  }
  const [groups, random] = [new Groups(), seededRandom(1)];
  const pairs: [number, number][] = [];
  const compare = (earlier: number, place: number): void => {
    if (groups.leaderOf(earlier) === groups.leaderOf(place) || !areAlike(signatures, earlier, place)) return;
    groups.join(earlier, place);
    pairs.push([earlier, place]);
  };

  const runRound = ([first, second, third]: Uint8Array[]): void => {
    latestInSlot.fill(-1);
    for (let place = 0; place < count; place++) keys[place] = keyOf(first[place], second[place], third[place]);
    for (let place = 0; place < count; place++) {
      const key = keys[place];
      const slot = Math.imul(key, GOLDEN_RATIO_32) >>> (32 - slotBits);
      let earlier = (earlierInSlot[place] = latestInSlot[slot]);
      latestInSlot[slot] = place;
      for (let left = place < firstNew ? 0 : MOST_COMPARED; left > 0 && earlier >= 0; left--) {
        if (keys[earlier] === key) compare(earlier, place);
        earlier = earlierInSlot[earlier];
      }
    }
  };
  for (let round = 0; round < ROUNDS; round++) runRound(shuffled(columns, random));
  return pairs;
}
