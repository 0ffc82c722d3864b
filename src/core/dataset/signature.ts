import { countOnes } from '#shared/arithmetic.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';

/*
 * A signature says, for 288 cells of a crop, whether the cell is brighter than its neighbours, and whether clearly so.
 * The eight cells that turning and flipping carry into each other, an orbit, share a byte.
 * Every cell has one vote, so a shared glint, edge or speck of dust cannot make two plain crops alike.
 */
export const CELL_PX = 10;
export const CELLS_ACROSS = CROP_SIDE_PX / CELL_PX;
/** Cells that have four neighbours. */
const SIDE = CELLS_ACROSS - 2;
export const TURNS = 8;
/** Half a grey level. Less than this is rounding, or the lighting's slow fall. */
const LEAST_RELIEF = 0.5 * 4 * CELL_PX ** 2;
const LEAST_CLEAR_CELLS = 72;
/** Unrelated crops agree in half their clear cells. */
const LEAST_AGREEMENT = 0.9;

type Cell = [x: number, y: number];

function turned([x, y]: Cell, turn: number): Cell {
  const [across, down] = turn & 4 ? [y, x] : [x, y];
  return [turn & 1 ? SIDE - 1 - across : across, turn & 2 ? SIDE - 1 - down : down];
}

const placeOf = ([x, y]: Cell): number => y * SIDE + x;
const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const orbitOf = (cell: Cell): Cell[] => range(TURNS).map((turn) => turned(cell, turn));

const PLACES = range(SIDE / 2).flatMap((x) => range(x).flatMap((y) => orbitOf([x, y]).map(placeOf)));
export const ORBITS = PLACES.length / TURNS;
/** The signs of all orbits, then which of them are clear. */
export const SIGNATURE_BYTES = 2 * ORBITS;

const MOST_DIFFERING = (1 - LEAST_AGREEMENT) * PLACES.length;

/** At 256 * turn + byte: an orbit's byte once the crop is turned. */
export const TURNED_BYTE = Uint8Array.from(
  range(TURNS).flatMap((turn) => {
    const orbit = orbitOf([1, 0]);
    const newBits = orbit.map((cell) => orbit.map(placeOf).indexOf(placeOf(turned(cell, turn))));
    return range(256).map((byte) => newBits.reduce((sum, newBit, bit) => sum | (((byte >> bit) & 1) << newBit), 0));
  }),
);
const BITS_SET = Uint8Array.from(range(256), countOnes);

/** Each cell against its neighbours, less what its row and column share, such as stripes and uneven light. */
function reliefOf(sums: Int32Array): Float32Array {
  const relief = new Float32Array(SIDE * SIDE);
  const [rows, columns] = [new Float32Array(SIDE), new Float32Array(SIDE)];
  let mean = 0;
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const at = (y + 1) * CELLS_ACROSS + x + 1;
      const value = 4 * sums[at] - sums[at - 1] - sums[at + 1] - sums[at - CELLS_ACROSS] - sums[at + CELLS_ACROSS];
      relief[y * SIDE + x] = value;
      rows[y] += value / SIDE;
      columns[x] += value / SIDE;
      mean += value / SIDE ** 2;
    }
  }
  // A cell that was flat stays so, or one bright spot would colour its whole row and column.
  return relief.map((value, at) => {
    const own = value - rows[Math.floor(at / SIDE)] - columns[at % SIDE] + mean;
    return own * value > 0 ? Math.sign(own) * Math.min(Math.abs(own), Math.abs(value)) : 0;
  });
}

/** From the sums of a crop's cells. Null for a crop with too little in it to be recognised. */
export function signatureOf(cellSums: Int32Array): Uint8Array | null {
  const relief = reliefOf(cellSums);
  const clearAbove = Math.max(LEAST_RELIEF, relief.map(Math.abs).sort()[relief.length / 2]);
  const signature = new Uint8Array(SIGNATURE_BYTES);
  let clearCells = 0;
  PLACES.forEach((place, index) => {
    const isClear = Number(Math.abs(relief[place]) > clearAbove);
    signature[index >> 3] |= Number(relief[place] > 0) << (index & 7);
    signature[ORBITS + (index >> 3)] |= isClear << (index & 7);
    clearCells += isClear;
  });
  return clearCells >= LEAST_CLEAR_CELLS ? signature : null;
}

/** Whether the signatures at two places of a list are of one picture, turned or flipped in any way. */
export function areAlike(signatures: Uint8Array, first: number, second: number): boolean {
  const a = first * SIGNATURE_BYTES;
  const b = second * SIGNATURE_BYTES;
  for (let table = 0; table < 256 * TURNS; table += 256) {
    let clear = 0;
    let differing = 0;
    for (let orbit = 0; orbit < ORBITS && differing <= MOST_DIFFERING; orbit++) {
      const clearInEither = signatures[a + ORBITS + orbit] | TURNED_BYTE[table + signatures[b + ORBITS + orbit]];
      clear += BITS_SET[clearInEither];
      differing += BITS_SET[clearInEither & (signatures[a + orbit] ^ TURNED_BYTE[table + signatures[b + orbit]])];
    }
    if (differing <= (1 - LEAST_AGREEMENT) * clear) return true;
  }
  return false;
}
