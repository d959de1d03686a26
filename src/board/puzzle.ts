import type { CellName } from "./names.ts";

export const RECORD_VERSION = 1;
export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 25;

export const RULES = ["diagonal", "windoku", "anti-knight", "anti-king"] as const;
export type Rule = (typeof RULES)[number];

/** The part of a puzzle that says which cells must differ. Rows and columns are always houses. */
export interface Shape {
  /** Cells on a side, from 4 to 25. */
  readonly size: number;
  /** `[rows, columns]` of one box. Absent: as square as possible and no taller than wide. `null`: no boxes. */
  readonly box?: readonly [number, number] | null;
  /** A jigsaw: one symbol for each cell, naming its region. Regions replace the boxes. */
  readonly regions?: string;
  readonly rules?: readonly Rule[];
  /** Further houses: sets of `size` cells that hold every digit once. */
  readonly houses?: readonly (readonly CellName[])[];
  /** Further pairs of cells that must differ. */
  readonly pairs?: readonly (readonly [CellName, CellName])[];
  /** Cells whose digits differ, and add up to `sum` if there is one. */
  readonly cages?: readonly { readonly sum?: number; readonly cells: readonly CellName[] }[];
}

/**
 * A puzzle as plain data, which is also its JSON record.
 * A grid is one symbol for each cell in reading order: `.` for a blank, `1` to `9`, then `A` to `P`.
 */
export interface Puzzle extends Shape {
  /** The record's format. Ninefold always writes it; absent means 1. */
  readonly version?: typeof RECORD_VERSION;
  readonly name?: string;
  readonly source?: string;
  readonly givens: string;
  /** Part of the puzzle, as in a sukaku: for each cell, the only digits that it may hold. */
  readonly candidates?: readonly string[];
  /** The player's digits, as a grid. They never change the status or the solution. */
  readonly entries?: string;
  /** The player's pencil marks: for each cell, its digits, or `""` where none are noted. */
  readonly marks?: readonly string[];
}

/** A cell of a nested array. A blank is `0`, `null`, `""`, `"."` or `"0"`. */
type CellValue = number | string | null;

/** What the library's functions take: a plain grid string, an array of rows, or a `Puzzle`. */
export type PuzzleInput = string | readonly (readonly CellValue[])[] | Puzzle;

/** The usual box for a size, or undefined where the size is prime. */
export function defaultBox(size: number): [number, number] | undefined {
  for (let rows = Math.floor(Math.sqrt(size)); rows > 1; rows--) {
    if (size % rows === 0) return [rows, size / rows];
  }
  return undefined;
}
