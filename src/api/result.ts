import { gridText } from "../board/digits.ts";
import { type Position, puzzleOf } from "../board/position.ts";
import type { Puzzle } from "../board/puzzle.ts";

/** How every result names its puzzle. */
export interface Result {
  /** The givens on one line, with `.` for a blank. */
  readonly puzzle: string;
  /** The whole puzzle, where it is anything but bare classic givens. */
  readonly record?: Puzzle;
}

export function resultFor(position: Position): Result {
  const { geometry, givens, candidates, entries, marks, name, source } = position;
  const isBare = geometry.isClassic && !candidates && !entries && !marks && name === undefined && source === undefined;
  return isBare ? { puzzle: gridText(givens) } : { puzzle: gridText(givens), record: puzzleOf(position) };
}
