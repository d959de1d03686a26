/** What one cage of a killer tells by its sum. */

import { type DigitSet, digitsOf, lowestDigit } from "../../board/digits.ts";
import type { CandidateName, Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";
import type { SumCombinations } from "../evidence.ts";
import type { Step } from "../step.ts";
import { perGrid, Sum } from "./fillings.ts";

/** A sum, and the cages and houses that it comes from. */
export interface SourcedSum {
  readonly sum: Sum;
  readonly source: Pick<SumCombinations, "total" | "houses" | "cages" | "cagesTotal">;
}

/** A sum of no more cells than this is always quick, so the clock is not read for it. */
const FEW_CELLS = 5;

/** A candidate that is in no way of making up its cage's sum is false. Cages with few empty cells come first. */
export function* cageCombinations(board: Board): Generator<Step> {
  if (board.geometry.cages.length > 0) yield* stepsFromSums(board, "cage-combination", openCages(board));
}

/** Where every way of making up the sum puts a digit in sight of a cell outside the cage, that cell cannot hold it. */
export function* cagePointing(board: Board): Generator<Step> {
  const { peers, cages, cageOf } = board.geometry;
  if (cages.length === 0) return;
  for (const open of openCages(board)) {
    if (board.isOutOfTime()) return;
    const { sum } = open;
    const outside = [...new Set(sum.cells.flatMap((cell) => peers[cell]))]
      .filter((cell) => cageOf[cell] !== cageOf[sum.cells[0]])
      .sort((a, b) => a - b);
    let digits = sum.cells.reduce((digits, cell) => digits | board.candidates[cell], 0);
    for (; digits !== 0; digits &= digits - 1) {
      const digit = lowestDigit(digits);
      const cells = outside.filter((cell) => board.has(cell, digit) && !sum.allows(board, cell, digit));
      if (cells.length === 0) continue;
      const eliminate = cells.map((cell) => board.nameOf(cell, digit));
      yield { technique: "cage-pointing", place: [], eliminate, evidence: evidenceOf(board, open) };
    }
  }
}

const openCages = /* @__PURE__ */ perGrid((board): SourcedSum[] => {
  const open = board.geometry.cages.flatMap(({ cells, sum: total }) => {
    const empty = emptyOf(board, cells);
    if (total === undefined || empty.length === 0) return [];
    const source = { total, houses: [], cages: board.cellNames([cells[0]]) };
    return [{ sum: new Sum(board, empty, [], total - totalOf(board, cells)), source }];
  });
  return open.sort((a, b) => a.sum.cells.length - b.sum.cells.length);
});

/** A sum of one cell places its digit, and any other eliminates the candidates that it cannot use. */
export function* stepsFromSums(
  board: Board,
  technique: Step["technique"],
  sums: readonly SourcedSum[],
): Generator<Step> {
  for (const sourced of sums) {
    const { cells } = sourced.sum;
    if (cells.length > FEW_CELLS && board.isOutOfTime()) return;
    const unused = sourced.sum.unusedDigits(board);
    const only = cells.length === 1 ? board.candidates[cells[0]] & ~(unused?.[0] ?? 0) : 0;
    if (only !== 0) {
      const place = [board.nameOf(cells[0], lowestDigit(only))];
      yield { technique, place, eliminate: [], evidence: evidenceOf(board, sourced) };
    } else if (unused !== undefined) {
      yield { technique, place: [], eliminate: namesOf(board, cells, unused), evidence: evidenceOf(board, sourced) };
    }
  }
}

function namesOf(board: Board, cells: readonly Cell[], digits: readonly DigitSet[]): CandidateName[] {
  return cells.flatMap((cell, index) => digitsOf(digits[index]).map((digit) => board.nameOf(cell, digit)));
}

function evidenceOf(board: Board, { sum, source }: SourcedSum): SumCombinations {
  return {
    kind: "sum",
    plus: board.cellNames(sum.plus),
    minus: board.cellNames(sum.minus),
    digits: sum.cells.map((cell) => digitsOf(board.candidates[cell])),
    sum: sum.sum,
    ...source,
  };
}

export function emptyOf(board: Board, cells: readonly Cell[]): Cell[] {
  return cells.filter((cell) => board.digits[cell] === 0);
}

/** The sum of the digits already in some cells. */
export function totalOf(board: Board, cells: readonly Cell[]): number {
  return cells.reduce((total, cell) => total + board.digits[cell], 0);
}
