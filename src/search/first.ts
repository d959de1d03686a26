import type { Deadline } from "../board/deadline.ts";
import { digitSet } from "../board/digits.ts";
import type { Geometry } from "../board/geometry.ts";
import type { Outcome } from "./outcome.ts";
import { search } from "./search.ts";

/**
 * A search with a limit of two, whose solution is the smallest in reading order. Cell by cell, it asks for a solution
 * with a lower digit there until there is none. If time runs out on the way, it gives no solution at all.
 */
export function searchFirst(geometry: Geometry, allowed: Int32Array, deadline: Deadline): Outcome {
  const outcome = search(geometry, allowed, 2, deadline);
  let { solution, guesses } = outcome;
  if (solution === undefined) return outcome;
  if (outcome.timedOut) return ranOut(guesses);
  if (outcome.count === 1) return outcome;

  const narrowed = allowed.slice();
  for (let cell = 0; cell < narrowed.length; cell++) {
    for (;;) {
      narrowed[cell] &= digitSet(solution[cell]) - 1;
      if (narrowed[cell] === 0) break;
      const lower = search(geometry, narrowed, 1, deadline);
      guesses += lower.guesses;
      if (lower.timedOut) return ranOut(guesses);
      if (lower.solution === undefined) break;
      solution = lower.solution;
    }
    narrowed[cell] = digitSet(solution[cell]);
  }
  return { count: 2, solution, timedOut: false, guesses };
}

function ranOut(guesses: number): Outcome {
  return { count: 0, solution: undefined, timedOut: true, guesses };
}
