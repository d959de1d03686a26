import { type Digit, digitSet, digitsOf, isSingle, lowestDigit } from "../../board/digits.ts";
import type { House } from "../../board/geometry.ts";
import type { Cell, HouseName } from "../../board/names.ts";
import type { Board } from "../board.ts";
import { lowestBit } from "../layout.ts";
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

export function nakedSingle(board: Board, cell: Cell, digit: Digit): Step {
  const { allDigits, housesOf, cellNames } = board.geometry;
  const held: { house: HouseName; digits: Digit[] }[] = [];
  let others = allDigits & ~digitSet(digit);
  for (const house of housesOf[cell]) {
    const digits = others & ~board.missing[house.index];
    if (digits !== 0) held.push({ house: house.name, digits: digitsOf(digits) });
    others &= ~digits;
  }
  const otherwiseGone = digitsOf(others);
  return {
    technique: "naked-single",
    place: [board.nameOf(cell, digit)],
    eliminate: [],
    evidence: { kind: "naked-set", cells: [cellNames[cell]], digits: [digit], houses: [], held, otherwiseGone },
  };
}
