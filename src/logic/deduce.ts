/** Solving by logic: take the simplest step, apply it, and start again from the top. */

import { type Board, firstOf } from "./board.ts";
import { EXPLAINING_ORDER, type Ladder } from "./order.ts";
import { fitted } from "./restate.ts";
import type { Step } from "./step.ts";

/** Undefined if there is no step, or no time left to be sure of the simplest. */
export function simplestStep(board: Board, ladder: Ladder = EXPLAINING_ORDER): Step | undefined {
  for (const [find] of ladder) {
    if (board.isOutOfTime()) break;
    const step = firstOf(find(board));
    if (step !== undefined) return step;
  }
  return undefined;
}

/** Each step is applied to the board before it is yielded. Ends when the board is solved, stuck or out of time. */
export function* deduce(board: Board, ladder: Ladder = EXPLAINING_ORDER): Generator<Step> {
  while (!board.isSolved()) {
    const found = simplestStep(board, ladder);
    if (found === undefined) return;
    const step = fitted(board, found);
    board.apply(step);
    yield step;
  }
}
