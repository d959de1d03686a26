/**
 * A small set of clues that cannot stand together. Leaving out each clue in turn, for good if the rest are still
 * impossible, ends at a set that needs all its members. Which one depends on the order, so several orders are tried.
 */

import { conflictsIn } from "../../board/conflicts.ts";
import type { Cage } from "../../board/geometry.ts";
import type { Cell, CellName } from "../../board/names.ts";
import { allowedDigits, type Position } from "../../board/position.ts";
import { Random } from "../../board/random.ts";
import { givenCells } from "./edits.ts";
import type { Inquiry } from "./inquiry.ts";
import { cagesWithSums, withSums } from "./sums.ts";

/** Both lists are empty where the rules or the puzzle's own candidates allow no solution, whatever the clues. */
export interface Contradiction {
  readonly givens: readonly CellName[];
  /** The cages whose sums take part, each by its first cell. */
  readonly cages: readonly CellName[];
}

type Clue = Cell | Cage;

const ORDERS = 8;

export function contradictionIn(position: Position, inquiry: Inquiry): Contradiction {
  const { geometry, givens } = position;
  const repeat = conflictsIn(geometry, givens).find((conflict) => conflict.kind === "repeat");
  if (repeat) return { givens: repeat.cells, cages: [] };

  const [cells, cages] = [givenCells(position), cagesWithSums(geometry)];
  const clues: Clue[] = [...cells, ...cages];
  const random = new Random(0);
  let smallest = new Set(clues);
  for (let order = 0; order < ORDERS; order++) {
    const needed = neededClues(position, random.shuffled(clues), inquiry);
    if (needed.size < smallest.size) smallest = needed;
  }
  return {
    givens: cells.filter((cell) => smallest.has(cell)).map((cell) => geometry.cellNames[cell]),
    cages: cages.filter((cage) => smallest.has(cage)).map((cage) => geometry.cellNames[cage.cells[0]]),
  };
}

function neededClues(position: Position, clues: readonly Clue[], inquiry: Inquiry): Set<Clue> {
  const kept = new Set(clues);
  for (const clue of clues) {
    if (inquiry.isOutOfTime()) break;
    kept.delete(clue);
    const geometry = withSums(position.geometry, (cage) => (kept.has(cage) ? cage.sum : undefined));
    const givens = position.givens.map((digit, cell) => (kept.has(cell) ? digit : 0));
    if (!inquiry.isImpossible(geometry, allowedDigits({ ...position, givens }))) kept.add(clue);
  }
  return kept;
}
