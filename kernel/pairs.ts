/**
 * Which pair (a cell with two candidates) to guess in: the one whose digits would both strike the most from its peers.
 * A peer weighs more the fewer candidates it has. The four peers in the cell's own triads are left out, which makes for
 * a tenth fewer guesses.
 *
 * The nine digits are weighed at once, as 7-bit fields of a 64-bit tally. A cell with candidates 1 and 3 counts as:
 *
 *     digit   9   8   7   6   5   4   3   2   1
 *           [ 0 | 0 | 0 | 0 | 0 | 0 | 5 | 0 | 5 ]
 */

import { choiceOf, digitsAt, highestDigit, lowestDigit } from "./frame";
import { ALL_DIGITS, CELLS } from "./layout";

const FIELD = 7;
const FIELD_MASK = 127;
const TALLY = 8;
const PAIR_WEIGHT = 5;

/** The tally of every set of digits. */
const WEIGHTS = i32(memory.data((ALL_DIGITS + 1) * TALLY, TALLY));

/** The tallies of the grid in hand. Triads go box by box, and lie along a row (across) or a column (down). */
const ACROSS = i32(memory.data(27 * TALLY, TALLY));
const DOWN = i32(memory.data(27 * TALLY, TALLY));
const ROWS = i32(memory.data(9 * TALLY, TALLY));
const COLUMNS = i32(memory.data(9 * TALLY, TALLY));
const BOXES = i32(memory.data(9 * TALLY, TALLY));

/** Where a cell's tallies are, as offsets into the arrays above. */
@unmanaged
class Groups {
  across: u8;
  down: u8;
  row: u8;
  column: u8;
  box: u8;
}

const GROUPS = i32(memory.data(CELLS * 8, 8));

function groupsOf(cell: i32): Groups {
  return changetype<Groups>(GROUPS + cell * 8);
}

export function fillPairTables(): void {
  for (let digits = 0; digits <= ALL_DIGITS; digits++) {
    const size = popcnt(digits);
    const weight: u64 = size < 2 ? 0 : size === 2 ? PAIR_WEIGHT : size === 3 ? 2 : 1;
    let tally: u64 = 0;
    for (let rest = digits; rest !== 0; rest &= rest - 1) tally |= weight << (FIELD * ctz(rest));
    store<u64>(WEIGHTS + digits * TALLY, tally);
  }
  for (let cell = 0; cell < CELLS; cell++) {
    const row = cell / 9;
    const column = cell % 9;
    const box = row - (row % 3) + column / 3;
    const groups = groupsOf(cell);
    groups.across = u8((3 * box + (row % 3)) * TALLY);
    groups.down = u8((3 * box + (column % 3)) * TALLY);
    groups.row = u8(row * TALLY);
    groups.column = u8(column * TALLY);
    groups.box = u8(box * TALLY);
  }
}

/** The best of the pairs, given as the halves of a `CellSet`, with its heavier digit. */
export function bestPair(frame: i32, early: u64, late: u64): i32 {
  tallyGrid(frame);
  const best = max(bestRank(frame, early, 0), bestRank(frame, late, 64));
  const cell = (best >> 1) & 127;
  const digits = digitsAt(frame, cell);
  return choiceOf(cell, best & 1 ? highestDigit(digits) : lowestDigit(digits));
}

function bestRank(frame: i32, cells: u64, first: i32): i32 {
  let best = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) best = max(best, rankOf(frame, first + i32(ctz(rest))));
  return best;
}

/** From the high bits down: the pair's score, its cell, and whether its higher digit is the heavier. */
function rankOf(frame: i32, cell: i32): i32 {
  const digits = digitsAt(frame, cell);
  const groups = groupsOf(cell);
  const houses = tallyAt(ROWS + groups.row) + tallyAt(COLUMNS + groups.column) + tallyAt(BOXES + groups.box);
  const triads = tallyAt(ACROSS + groups.across) + tallyAt(DOWN + groups.down);
  // Each triad is in two of the houses. The cell itself is in all five groups, and must come out above zero.
  const peers = houses - 2 * triads + 2 * weightOf(frame, cell);
  const low = i32(peers >> (FIELD * ctz(digits))) & FIELD_MASK;
  const high = i32(peers >> (FIELD * (31 - clz(digits)))) & FIELD_MASK;
  return ((low * high) << 8) | (cell << 1) | i32(high > low);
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
  store<u64>(BOXES + box * TALLY, a + b + c + (d + e + f) + (g + h + i));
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
