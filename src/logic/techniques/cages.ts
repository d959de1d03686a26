/** What one cage of a killer tells by its sum. */

import { digitsOf, lowestDigit } from "../../board/digits.ts";
import type { Cage } from "../../board/geometry.ts";
import type { Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";
import type { SumCombinations } from "../evidence.ts";
import type { Step } from "../step.ts";
import { Fillings, type Sum } from "./fillings.ts";

interface OpenCage extends Sum {
  readonly cage: Cage;
  readonly total: number;
}

/** A candidate that is in no way of making up its cage's sum is false. Cages with few empty cells come first. */
export function* cageCombinations(board: Board): Generator<Step> {
  for (const open of openCages(board)) {
    if (board.isOutOfTime()) return;
    const conclusion = conclusionOf(board, open);
    if (conclusion) yield { technique: "cage-combination", ...conclusion, evidence: cageEvidence(board, open) };
  }
}

/** Where every way of making up the sum puts a digit in sight of a cell outside the cage, that cell cannot hold it. */
export function* cagePointing(board: Board): Generator<Step> {
  for (const open of openCages(board)) {
    if (board.isOutOfTime()) return;
    const fillings = new Fillings(board, open);
    const outside = [...new Set(open.plus.flatMap((cell) => board.geometry.peers[cell]))]
      .filter((cell) => board.geometry.cageOf[cell] !== open.cage)
      .sort((a, b) => a - b);
    let digits = open.plus.reduce((digits, cell) => digits | board.candidates[cell], 0);
    for (; digits !== 0; digits &= digits - 1) {
      const digit = lowestDigit(digits);
      const cells = outside.filter((cell) => board.has(cell, digit) && !fillings.allows(cell, digit));
      if (cells.length === 0) continue;
      const eliminate = cells.map((cell) => board.nameOf(cell, digit));
      yield { technique: "cage-pointing", place: [], eliminate, evidence: cageEvidence(board, open) };
    }
  }
}

function openCages(board: Board): OpenCage[] {
  const open: OpenCage[] = [];
  for (const cage of board.geometry.cages) {
    const plus = emptyOf(board, cage.cells);
    if (cage.sum === undefined || plus.length === 0) continue;
    open.push({ cage, total: cage.sum, plus, minus: [], sum: cage.sum - totalOf(board, cage.cells) });
  }
  return open.sort((a, b) => a.plus.length - b.plus.length);
}

function cageEvidence(board: Board, open: OpenCage): SumCombinations {
  return { ...sumEvidence(board, open), total: open.total, houses: [], cages: board.cellNames([open.cage.cells[0]]) };
}

/** A sum of one cell places its digit, and any other eliminates the candidates that it cannot use. */
export function conclusionOf(board: Board, sum: Sum): Pick<Step, "place" | "eliminate"> | undefined {
  if (sum.plus.length + sum.minus.length === 1) {
    const [cell, digit] = sum.plus.length === 1 ? [sum.plus[0], sum.sum] : [sum.minus[0], -sum.sum];
    const fits = digit >= 1 && digit <= board.size && board.has(cell, digit);
    return fits ? { place: [board.nameOf(cell, digit)], eliminate: [] } : undefined;
  }
  const eliminate = new Fillings(board, sum).unused();
  return eliminate.length > 0 ? { place: [], eliminate } : undefined;
}

export function sumEvidence(
  board: Board,
  { plus, minus, sum }: Sum,
): Omit<SumCombinations, "total" | "houses" | "cages"> {
  const digits = [...plus, ...minus].map((cell) => digitsOf(board.candidates[cell]));
  return { kind: "sum", plus: board.cellNames(plus), minus: board.cellNames(minus), digits, sum };
}

export function emptyOf(board: Board, cells: readonly Cell[]): Cell[] {
  return cells.filter((cell) => board.digits[cell] === 0);
}

/** The sum of the digits already in some cells. */
export function totalOf(board: Board, cells: readonly Cell[]): number {
  return cells.reduce((total, cell) => total + board.digits[cell], 0);
}
