/**
 * Takes every spare clue out of a classic draft, with the kernel's lanes kept full.
 *
 * Whether a clue can go depends on which went before it, but two facts let many be asked about at once. A clue that
 * is needed stays needed when others go. And a clue that can go from fewer clues can also go from more. So two kinds
 * of round alternate: one takes out the next few clues together, and one sifts out those that have become needed.
 */

import type { Deadline } from "../board/deadline.ts";
import type { Cell } from "../board/names.ts";
import { refuted } from "../search/search.ts";
import type { Draft } from "./draft.ts";

const TAKEN_TOGETHER = 8;

/** Reused, since making a typed array takes longer than solving what it holds. */
const problemPool: Int32Array[] = [];

export function minimise(draft: Draft, cells: readonly Cell[], deadline: Deadline): void {
  const withOtherDigit = (cell: Cell, slot: number): Int32Array => {
    problemPool[slot] ??= new Int32Array(draft.geometry.cellCount);
    return draft.withOtherDigit(cell, problemPool[slot]);
  };

  let open = cells.filter((cell) => !draft.removeIfSingle(cell));
  while (open.length > 0) {
    const taken = open.splice(0, TAKEN_TOGETHER);
    const problems = taken.map((cell, slot) => {
      draft.toggle(cell);
      return withOtherDigit(cell, slot);
    });
    const canGo = refuted(draft.geometry, problems, deadline);
    const putBack = taken.filter((_, slot) => !canGo[slot]);
    for (const cell of putBack) draft.toggle(cell);

    // The first is needed for certain. The others may have been needed only while it was out.
    open.push(...putBack.slice(1));
    const isSpare = refuted(draft.geometry, open.map(withOtherDigit), deadline);
    open = open.filter((_, slot) => isSpare[slot]);
  }
}
