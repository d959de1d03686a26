/** The puzzles that were on the board before, newest first, each with the work done on it. */

import type { Puzzle } from "../../index.ts";
import { hasClues, hasWork, identityOf } from "./edits.ts";

const MOST_SHELVED = 20;

/** Keeps the first copy of each puzzle. When the shelf is full, untouched puzzles go before those with work. */
export function shelfOf(puzzles: readonly Puzzle[]): Puzzle[] {
  const identities = puzzles.map(identityOf);
  const shelf = puzzles.filter((puzzle, index) => hasClues(puzzle) && identities.indexOf(identities[index]) === index);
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
