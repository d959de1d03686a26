import { type Position, positionOf } from "../board/position.ts";
import type { PuzzleInput } from "../board/puzzle.ts";
import { isFields } from "../board/shape.ts";
import type { Result } from "./result.ts";

/** A plain grid string, an array of rows, a `Puzzle`, or the result of any function. */
export type Input = PuzzleInput | Result;

export function readInput(input: Input): Position {
  const isResult = isFields(input) && "puzzle" in input;
  return positionOf(isResult ? ((input as Result).record ?? (input as Result).puzzle) : (input as PuzzleInput));
}
