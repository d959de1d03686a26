/**
 * The accidents of Sudoku Explainer 1.2.1 that change its ratings. Rating keeps them, and explaining does not.
 *
 * Three more need no switch, because only rating runs the code that has them:
 * - A cycle eliminates nothing inside its own cells (forcing/plain-chains.ts).
 * - The values of chains are compared as unrounded sums of tenths, so at 7.2, 7.4 and 7.7 a chain on one digit beats
 *   a shorter mixed one (`chainValue` in forcing/shortlist.ts).
 * - A direct step makes its placement and forgets the eliminations that led to it (direct.ts).
 * And one costs an explanation nothing: a grave is missed where a house does not show which cell has the extra
 * (uniqueness/grave.ts).
 */

import type { Board } from "../board.ts";
import { absentFor } from "../forcing/lemmas.ts";
import type { Candidate } from "../layout.ts";
import type { Step } from "../step.ts";
import type { SetLimits, SetSize } from "../techniques/subsets.ts";
import type { LoopStep, SetRules } from "../uniqueness/deadly-loops.ts";

/** A set is passed over where the rest of the house is a smaller set, and a naked set clears one house at a time. */
export const nakedLimits = (n: SetSize): SetLimits => ({ fewestEmpty: 2 * n, oneHouse: true });
export const hiddenLimits = (n: SetSize): SetLimits => ({ fewestEmpty: 2 * n + 1 });
export const fewestLinesLeft = (n: SetSize): number => 2 * n;

/** In tracing a loop, the extras of cells that were only looked at count too, which hides some loops of type 2. */
export const COUNTS_PASSED_CELLS = true;

/** In a naked set of type 3, an extra that only one of the two cells has must be in another cell of the set. */
export const LOOP_SETS: SetRules = {
  allowsNaked: (n, emptyCells) => emptyCells >= 2 * n,
  allowsHidden: (n, emptyCells) => emptyCells > 2 * n,
  nakedLimits: ({ digits }) => ({ among: digits[0] ^ digits[1], oneHouse: true }),
};

/** A loop of six cells with a set that adds a tenth comes to just under 4.7, and so beats every other 4.7. */
export const isRoundedDown = ({ cellCount, effort }: LoopStep): boolean => cellCount === 6 && effort === 1;

/** Multiple forcing chains never begin in a cell with two candidates, not even to split on a house. */
export const SKIPS_BIVALUE_CELLS = true;

/** Inside a trial, a fish does not count what is gone from within its covers, though the Step names the places there. */
export function absentOutsideCovers(board: Board, step: Step): readonly Candidate[] {
  const covers = step.evidence.kind === "fish" ? step.evidence.covers.map((name) => board.houseNamed(name)) : [];
  const isOutside = (candidate: Candidate): boolean =>
    covers.every((cover) => board.placeOf(board.cellOf(candidate), cover) === 0);
  return absentFor(board, step).filter(isOutside);
}
