import { type Digit, digitSet, digitsOf, hasDigit, isSingle, lowestDigit, sizeOf } from "../../board/digits.ts";
import type { House } from "../../board/geometry.ts";
import type { Cell, CellName, HouseName } from "../../board/names.ts";
import type { Board } from "../board.ts";
import type { HiddenSet } from "../evidence.ts";
import { cellsAt, lowestBit } from "../layout.ts";
import type { Step } from "../step.ts";

/** The last empty cell of a house takes the one digit that the house lacks. */
export function* lastDigits(board: Board): Generator<Step> {
  const { scanOrder } = board.layout;
  for (let index = 0; index < scanOrder.length; index++) {
    const house = scanOrder[index];
    if (!isSingle(board.empty[house.index])) continue;
    const cell = house.cells[lowestBit(board.empty[house.index])];
    const digit = lowestDigit(board.missing[house.index]);
    if (board.has(cell, digit)) yield hiddenSingle(board, house, cell, digit, "last-digit");
  }
}

/** Where a digit fits only one cell of a house, it goes there. Boxes come first, where that is easiest to see. */
export function* hiddenSingles(board: Board): Generator<Step> {
  const { scanOrder } = board.layout;
  for (let index = 0; index < scanOrder.length; index++) {
    const house = scanOrder[index];
    for (let digits = board.missing[house.index]; digits !== 0; digits &= digits - 1) {
      const digit = lowestDigit(digits);
      const places = board.placesFor(digit, house);
      if (isSingle(places)) yield hiddenSingle(board, house, house.cells[lowestBit(places)], digit);
    }
  }
}

/** A cell with one candidate left takes it. */
export function* nakedSingles(board: Board): Generator<Step> {
  const { candidates } = board;
  for (let cell = 0; cell < candidates.length; cell++) {
    if (isSingle(candidates[cell])) yield nakedSingle(board, cell, lowestDigit(candidates[cell]));
  }
}

function hiddenSingle(
  board: Board,
  house: House,
  cell: Cell,
  digit: Digit,
  technique: "last-digit" | "hidden-single" = "hidden-single",
): Step {
  return {
    technique,
    place: [board.nameOf(cell, digit)],
    eliminate: [],
    evidence: { kind: "hidden-set", house: house.name, digits: [digit], cells: [board.geometry.cellNames[cell]] },
  };
}

/** Adds why the house's other empty cells cannot take the digit. Of its copies, those that block the most are named. */
export function withBlockers(board: Board, single: HiddenSet): HiddenSet {
  const house = board.houseNamed(single.house);
  const holders: Cell[] = [];
  for (let cell = 0; cell < board.digits.length; cell++)
    if (board.digits[cell] === single.digits[0]) holders.push(cell);
  let open = board.empty[house.index] & ~board.placeOf(board.cellNamed(single.cells[0]), house);
  const reach = (holder: Cell): number => sizeOf(board.seenFrom(holder, house) & open);
  const blockers: Cell[] = [];
  while (holders.some((holder) => reach(holder) > 0)) {
    const best = holders.reduce((best, holder) => (reach(holder) > reach(best) ? holder : best));
    blockers.push(best);
    open &= ~board.seenFrom(best, house);
  }
  blockers.sort((a, b) => a - b);
  return { ...single, blockers: board.cellNames(blockers), otherwiseGone: board.cellNames(cellsAt(house, open)) };
}

export function nakedSingle(board: Board, cell: Cell, digit: Digit): Step {
  const { allDigits, housesOf, peers, cellNames } = board.geometry;
  const held: { house: HouseName; digits: Digit[] }[] = [];
  let others = allDigits & ~digitSet(digit);
  for (const house of housesOf[cell]) {
    const digits = others & ~board.missing[house.index];
    if (digits !== 0) held.push({ house: house.name, digits: digitsOf(digits) });
    others &= ~digits;
  }
  const alsoSees: { cell: CellName; digit: Digit }[] = [];
  for (const peer of others === 0 ? [] : peers[cell]) {
    const own = board.digits[peer];
    if (own === 0 || !hasDigit(others, own)) continue;
    alsoSees.push({ cell: cellNames[peer], digit: own });
    others &= ~digitSet(own);
  }
  const reasons = { held, ...(alsoSees.length > 0 && { alsoSees }), otherwiseGone: digitsOf(others) };
  return {
    technique: "naked-single",
    place: [board.nameOf(cell, digit)],
    eliminate: [],
    evidence: { kind: "naked-set", cells: [cellNames[cell]], digits: [digit], houses: [], ...reasons },
  };
}
