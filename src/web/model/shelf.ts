/** The puzzles that were on the board before, newest first, each with the work done on it. */

import type { Puzzle } from "../../index.ts";
import { BLANK, hasClues, hasWork, identityOf, symbolAt } from "./edits.ts";

const MOST_SHELVED = 20;

/** Whether `newer` is the same puzzle, with the entries of `older` and some work wherever that has pencil marks. */
export function supersedes(newer: Puzzle, older: Puzzle): boolean {
  const isKept = (cell: number): boolean => {
    if (symbolAt(older, cell) !== BLANK) return symbolAt(newer, cell) === symbolAt(older, cell);
    return !older.marks?.[cell] || Boolean(newer.marks?.[cell]) || symbolAt(newer, cell) !== BLANK;
  };
  return (
    newer.givens === older.givens &&
    identityOf(newer) === identityOf(older) &&
    [...older.givens].every((_, cell) => isKept(cell))
  );
}

/** Drops the copies that a newer one supersedes. When the shelf is full, untouched puzzles go before those with work. */
export function shelfOf(puzzles: readonly Puzzle[]): Puzzle[] {
  const shelf = puzzles.filter(
    (puzzle, index) => hasClues(puzzle) && puzzles.findIndex((newer) => supersedes(newer, puzzle)) === index,
  );
  while (shelf.length > MOST_SHELVED) {
    const untouched = shelf.findLastIndex((puzzle, index) => index > 0 && !hasWork(puzzle));
    shelf.splice(untouched < 0 ? shelf.length - 1 : untouched, 1);
  }
  return shelf;
}

/** A puzzle that arrives without work takes up the work that was done on it before. */
export function resumed(puzzle: Puzzle, shelf: readonly Puzzle[]): Puzzle {
  const identity = identityOf(puzzle);
  return (hasWork(puzzle) ? undefined : shelf.find((earlier) => identityOf(earlier) === identity)) ?? puzzle;
}
