/** Links know nothing of sums, so on a killer every dynamic trial has to be told what the sums rule out. */

import { digitsOf } from "../../board/digits.ts";
import type { Geometry } from "../../board/geometry.ts";
import type { Cell, CellName } from "../../board/names.ts";
import type { Board } from "../board.ts";
import type { SumCombinations } from "../evidence.ts";
import type { Candidate } from "../layout.ts";
import { cageCombinations } from "../techniques/cages.ts";
import { Sum } from "../techniques/fillings.ts";
import { inniesAndOuties } from "../techniques/innies.ts";
import type { InnerTechnique } from "./argument.ts";
import { innerPattern } from "./lemmas.ts";

const MOST_INNIES = 5;

export function innerSums({ cages }: Geometry): InnerTechnique[] {
  if (cages.every((cage) => cage.sum === undefined)) return [];
  return [innerPattern(cageCombinations), innerPattern((board) => inniesAndOuties(board, 1, MOST_INNIES))];
}

/**
 * To eliminate one candidate, a sum seldom needs all that the trial took out of its cells. Each of `premises` in turn
 * is put back on the board if the candidate stays false, and the evidence is given for what that leaves.
 */
export function loosened(
  board: Board,
  evidence: SumCombinations,
  eliminated: Candidate,
  premises: readonly Candidate[],
): SumCombinations {
  const cellsNamed = (names: readonly CellName[]): Cell[] => names.map((name) => board.cellNamed(name));
  const sum = new Sum(board, cellsNamed(evidence.plus), cellsNamed(evidence.minus), evidence.sum);
  for (const premise of premises) {
    const [cell, digit] = [board.cellOf(premise), board.digitOf(premise)];
    board.restore(cell, digit);
    if (sum.allows(board, board.cellOf(eliminated), board.digitOf(eliminated))) board.eliminate(cell, digit);
  }
  return { ...evidence, digits: sum.cells.map((cell) => digitsOf(board.candidates[cell])) };
}
