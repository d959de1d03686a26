/** Cuts a list of steps down to the eliminations that its placements need. */

import type { CandidateName } from "../board/names.ts";
import type { Board } from "./board.ts";
import { premisesOf } from "./premises.ts";
import type { Step } from "./step.ts";

/** Drops the steps, and the single eliminations, that nothing later uses. */
export function withoutUnusedEliminations(start: Board, steps: readonly Step[]): Step[] {
  const used = usedEliminations(start, steps);
  return steps
    .filter((step) => isNeeded(step, used))
    .map((step) => ({ ...step, eliminate: step.eliminate.filter((name) => used.has(name)) }));
}

/** Drops the steps that nothing later uses, and leaves the others whole. */
export function withoutUnusedSteps(start: Board, steps: readonly Step[]): Step[] {
  const used = usedEliminations(start, steps);
  return steps.filter((step) => isNeeded(step, used));
}

function isNeeded(step: Step, used: ReadonlySet<CandidateName>): boolean {
  return step.place.length > 0 || step.eliminate.some((name) => used.has(name));
}

function usedEliminations(start: Board, steps: readonly Step[]): Set<CandidateName> {
  // What is gone from `board` and still there on `bare` is owed to an elimination alone.
  const board = start.copy();
  const bare = start.copy();
  let hasEliminated = false;
  const owed = steps.map((step) => {
    const absent = hasEliminated ? premisesOf(board, step).absent : [];
    const own = absent.filter((candidate) => bare.has(bare.cellOf(candidate), bare.digitOf(candidate)));
    board.apply(step);
    bare.apply({ place: step.place, eliminate: [] });
    hasEliminated ||= step.eliminate.length > 0;
    return own;
  });

  const used = new Set<CandidateName>();
  for (let index = steps.length - 1; index >= 0; index--) {
    if (!isNeeded(steps[index], used)) continue;
    for (const candidate of owed[index]) used.add(start.layout.candidateNames[candidate]);
  }
  return used;
}
