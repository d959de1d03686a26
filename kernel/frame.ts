/** Questions about one grid, in a frame. A vector here is eight neighbouring cells. */

import { CELLS } from "./layout";
import { ifSingle, isEmpty, lanesOf, min3, withoutLowest } from "./vectors";

/** Five runs of sixteen cells leave this one over. */
const LAST_CELL = CELLS - 1;
const RUN = 2 * 16;

export function digitsAt(frame: i32, cell: i32): i32 {
  return load<u16>(frame + 2 * cell);
}

export function lowestDigit(digits: i32): i32 {
  return digits & -digits;
}

/** A choice is a cell in the high half, and the set of one digit to try there in the low half. */
export function choiceOf(cell: i32, digit: i32): i32 {
  return (cell << 16) | digit;
}

export const NO_CHOICE = -1;

export function cellOf(choice: i32): i32 {
  return choice >> 16;
}

export function digitOf(choice: i32): i32 {
  return choice & 0xffff;
}

export function hasEmptyCell(frame: i32): bool {
  const early = min3(leastOfRun(frame), leastOfRun(frame + RUN), leastOfRun(frame + 2 * RUN));
  const least = min3(early, leastOfRun(frame + 3 * RUN), leastOfRun(frame + 4 * RUN));
  return lanesOf(isEmpty(least)) !== 0 || digitsAt(frame, LAST_CELL) === 0;
}

function leastOfRun(run: i32): v128 {
  return i16x8.min_u(v128.load(run), v128.load(run + 16));
}

/** A bit for each cell: the first 64, and the rest. */
@unmanaged
export class CellSet {
  early: u64;
  late: u64;
}

const PAIRS = memory.data(16, 8);

/** The cells with two candidates. The result is good until the next call. */
export function pairsOf(frame: i32): CellSet {
  const pairs = changetype<CellSet>(PAIRS);
  pairs.early =
    pairsOfRun(frame) |
    (pairsOfRun(frame + RUN) << 16) |
    (pairsOfRun(frame + 2 * RUN) << 32) |
    (pairsOfRun(frame + 3 * RUN) << 48);
  pairs.late = pairsOfRun(frame + 4 * RUN) | (u64(popcnt(digitsAt(frame, LAST_CELL)) === 2) << 16);
  return pairs;
}

function pairsOfRun(run: i32): u64 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(isNoPair(v128.load(run)), isNoPair(v128.load(run + 16)))) ^ 0xffff;
}

function isNoPair(cells: v128): v128 {
  return isEmpty(ifSingle(withoutLowest(cells)));
}
