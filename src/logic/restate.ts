/**
 * Some evidence says more of the position than its conclusion needs: a sum lists its cells' candidates, and a
 * single the digits around it. Pruning lets such a step rest on less, and at the end fits it to what is left.
 */

import { digitsOf } from "../board/digits.ts";
import type { Board } from "./board.ts";
import type { Candidate } from "./layout.ts";
import type { Step } from "./step.ts";
import { Sum } from "./techniques/fillings.ts";
import { nakedSingle, withBlockers } from "./techniques/singles.ts";

/** A sum with each of the `wanted` candidates put back, in turn, if its conclusion survives that. */
export function widened(board: Board, step: Step, wanted: readonly Candidate[]): Step {
  const { evidence } = step;
  if (evidence.kind !== "sum") return step;
  const [plus, minus] = [evidence.plus, evidence.minus].map((names) => names.map((name) => board.cellNamed(name)));
  const eliminated = step.eliminate.map((name) => board.candidateNamed(name));
  const sum = new Sum(board, plus, minus, evidence.sum);
  const wider = board.copy();
  for (const candidate of wanted) {
    wider.restore(board.cellOf(candidate), board.digitOf(candidate));
    if (eliminated.some((other) => sum.allows(wider, board.cellOf(other), board.digitOf(other)))) {
      wider.eliminate(board.cellOf(candidate), board.digitOf(candidate));
    }
  }
  return fitted(wider, step);
}

/** The step as it reads on this board, on which it must hold. */
export function fitted(board: Board, step: Step): Step {
  const { evidence } = step;
  if (evidence.kind === "naked-set" && evidence.cells.length === 1) {
    return nakedSingle(board, board.cellNamed(evidence.cells[0]), evidence.digits[0]);
  }
  if (evidence.kind === "hidden-set" && step.technique === "hidden-single") {
    return { ...step, evidence: withBlockers(board, evidence) };
  }
  if (evidence.kind !== "sum") return step;
  const digits = [...evidence.plus, ...evidence.minus].map((name) => digitsOf(board.candidates[board.cellNamed(name)]));
  return { ...step, evidence: { ...evidence, digits } };
}
