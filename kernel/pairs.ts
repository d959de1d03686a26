/**
 * Which pair (a cell with two candidates) to guess in: the one whose digits would strike the most from its peers.
 * A peer weighs more the fewer candidates it has. The four peers in the cell's own triads are left out, which makes for
 * a tenth fewer guesses.
 *
 * The nine digits are weighed at once, as 7-bit fields of a 64-bit tally. A cell with candidates 1 and 3 counts as:
 *
 *     digit   9   8   7   6   5   4   3   2   1
 *           [ 0 | 0 | 0 | 0 | 0 | 0 | 5 | 0 | 5 ]
 */

import { choiceOf, digitsAt, lowestDigit } from "./frame";
import { ALL_DIGITS, CELLS } from "./layout";

const FIELD = 7;
const FIELD_MASK = 127;
const TALLY = 8;
/** A one in each field. */
const EACH_FIELD = ((u64(1) << (9 * FIELD)) - 1) / FIELD_MASK;
const PAIR_WEIGHT = 5;

/** For every set of digits: the tally of a cell that has it, and the bits of its fields. */
const WEIGHTS = i32(memory.data((ALL_DIGITS + 1) * TALLY, TALLY));
const MASKS = i32(memory.data((ALL_DIGITS + 1) * TALLY, TALLY));

/** The tallies of the grid in hand. Triads go box by box, and lie along a row (across) or a column (down). */
const ACROSS = i32(memory.data(27 * TALLY, TALLY));
const DOWN = i32(memory.data(27 * TALLY, TALLY));
const ROWS = i32(memory.data(9 * TALLY, TALLY));
const COLUMNS = i32(memory.data(9 * TALLY, TALLY));
const BOXES = i32(memory.data(9 * TALLY, TALLY));

/** The addresses of a cell's tallies. */
@unmanaged
class Groups {
  across: u16;
  down: u16;
  row: u16;
  column: u16;
  box: u16;
}

const GROUPS = i32(memory.data(CELLS * 16, 16));

function groupsOf(cell: i32): Groups {
  return changetype<Groups>(GROUPS + cell * 16);
}

export function fillPairTables(): void {
  for (let digits = 0; digits <= ALL_DIGITS; digits++) {
    const size = popcnt(digits);
    const weight: u64 = size < 2 ? 0 : size === 2 ? PAIR_WEIGHT : size === 3 ? 2 : 1;
    let ones: u64 = 0;
    for (let rest = digits; rest !== 0; rest &= rest - 1) ones |= u64(1) << (FIELD * ctz(rest));
    store<u64>(WEIGHTS + digits * TALLY, ones * weight);
    store<u64>(MASKS + digits * TALLY, ones * FIELD_MASK);
  }
  for (let cell = 0; cell < CELLS; cell++) {
    const row = cell / 9;
    const column = cell % 9;
    const box = row - (row % 3) + column / 3;
    const groups = groupsOf(cell);
    groups.across = u16(ACROSS + (3 * box + (row % 3)) * TALLY);
    groups.down = u16(DOWN + (3 * box + (column % 3)) * TALLY);
    groups.row = u16(ROWS + row * TALLY);
    groups.column = u16(COLUMNS + column * TALLY);
    groups.box = u16(BOXES + box * TALLY);
  }
}

/** The best of the pairs, given as the halves of a `CellSet`, with its heavier digit. */
export function bestPair(frame: i32, early: u64, late: u64): i32 {
  tallyGrid(frame);
  const cell = max(bestRank(frame, early, 0), bestRank(frame, late, 64)) & 0xff;
  const digits = digitsAt(frame, cell);
  const low = lowestDigit(digits);
  const peers = peersOf(cell);
  return choiceOf(cell, select(low, digits ^ low, weightFor(peers, low) >= weightFor(peers, digits ^ low)));
}

/** A rank is a pair's weight, with its cell in the low byte. */
function bestRank(frame: i32, cells: u64, first: i32): i32 {
  let best = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const cell = first + i32(ctz(rest));
    best = max(best, (weightFor(peersOf(cell), digitsAt(frame, cell)) << 8) | cell);
  }
  return best;
}

function peersOf(cell: i32): u64 {
  const groups = groupsOf(cell);
  const houses = tallyAt(groups.row) + tallyAt(groups.column) + tallyAt(groups.box);
  // Each triad is in two of the houses.
  return houses - 2 * (tallyAt(groups.across) + tallyAt(groups.down));
}

/** The sum of a tally's fields for some digits. The multiplication adds every field to the top one. */
function weightFor(tally: u64, digits: i32): i32 {
  return i32(((tally & tallyAt(MASKS + digits * TALLY)) * EACH_FIELD) >> (8 * FIELD)) & FIELD_MASK;
}

function tallyGrid(frame: i32): void {
  for (let band = 0; band < 3; band++) {
    const first = frame + band * 2 * 27;
    tallyBox(first, 3 * band);
    tallyBox(first + 2 * 3, 3 * band + 1);
    tallyBox(first + 2 * 6, 3 * band + 2);
  }
  tallyLines(0);
  tallyLines(1);
  tallyLines(2);
}

/** `first` is the address of the box's first cell. */
function tallyBox(first: i32, box: i32): void {
  const a = weightOf(first, 0);
  const b = weightOf(first, 1);
  const c = weightOf(first, 2);
  const d = weightOf(first, 9);
  const e = weightOf(first, 10);
  const f = weightOf(first, 11);
  const g = weightOf(first, 18);
  const h = weightOf(first, 19);
  const i = weightOf(first, 20);
  storeThree(ACROSS + 3 * box * TALLY, a + b + c, d + e + f, g + h + i);
  storeThree(DOWN + 3 * box * TALLY, a + d + g, b + e + h, c + f + i);
  // `peersOf` takes a pair's own weight off once more than it adds it, and no field may go below zero.
  store<u64>(BOXES + box * TALLY, a + b + c + (d + e + f) + (g + h + i) + PAIR_WEIGHT * EACH_FIELD);
}

/** The rows of one band, and the columns of one stack. */
function tallyLines(third: i32): void {
  const across = ACROSS + 9 * third * TALLY;
  const down = DOWN + 3 * third * TALLY;
  storeThree(ROWS + 3 * third * TALLY, sumOf(across, 3), sumOf(across + TALLY, 3), sumOf(across + 2 * TALLY, 3));
  storeThree(COLUMNS + 3 * third * TALLY, sumOf(down, 9), sumOf(down + TALLY, 9), sumOf(down + 2 * TALLY, 9));
}

/** Three tallies, `step` apart. */
function sumOf(first: i32, step: i32): u64 {
  return tallyAt(first) + tallyAt(first + step * TALLY) + tallyAt(first + 2 * step * TALLY);
}

function storeThree(at: i32, a: u64, b: u64, c: u64): void {
  store<u64>(at, a);
  store<u64>(at + TALLY, b);
  store<u64>(at + 2 * TALLY, c);
}

function weightOf(frame: i32, cell: i32): u64 {
  return tallyAt(WEIGHTS + digitsAt(frame, cell) * TALLY);
}

function tallyAt(at: i32): u64 {
  return load<u64>(at);
}
