/** The two forms of a puzzle: `Puzzle`, the plain record, and `Position`, which is checked and ready to work on. */

import { type DigitSet, digitOfCode, digitSet, type Grid, gridText, setText } from "./digits.ts";
import { excerpt, type Place } from "./error.ts";
import { boardError } from "./errors.ts";
import { classicGeometry, type Geometry, geometryOf } from "./geometry.ts";
import { defaultBox, LARGEST_SIZE, type Puzzle, type PuzzleInput, RECORD_VERSION } from "./puzzle.ts";
import { checkSize, isFields, listAt, textAt } from "./shape.ts";
import { newDigitSets, newGrid } from "./slab.ts";

/** Its fields mean what those of `Puzzle` mean. `entries` and `marks` are absent rather than all blank. */
export interface Position {
  readonly geometry: Geometry;
  readonly givens: Grid;
  readonly candidates?: Int32Array;
  readonly entries?: Grid;
  readonly marks?: Int32Array;
  readonly name?: string;
  readonly source?: string;
}

/** Any other field may be a rule, and so is refused. A `solution` is let through and not kept. */
const RECORD_FIELDS =
  "version name source size box regions rules houses pairs cages givens candidates entries marks solution";

/** Checks any input of the library. */
export function positionOf(input: PuzzleInput): Position {
  if (typeof input === "string") return fromText(input);
  if (Array.isArray(input)) return fromRows(input);
  if (isFields(input) && "givens" in input) return fromRecord(input as Puzzle);
  throw boardError("not-a-puzzle", { found: excerpt(input) });
}

/** The record of a position, in normal form. It shares nothing with the position. */
export function puzzleOf({ geometry, givens, candidates, entries, marks, name, source }: Position): Puzzle {
  return {
    version: RECORD_VERSION,
    ...(name !== undefined && { name }),
    ...(geometry.isClassic ? { size: 9, box: [3, 3] } : structuredClone(geometry.shape)),
    givens: gridText(givens),
    ...(candidates && { candidates: Array.from(candidates, setText) }),
    ...(entries && { entries: gridText(entries) }),
    ...(marks && { marks: Array.from(marks, setText) }),
    ...(source !== undefined && { source }),
  };
}

/** For each cell, the digits that the puzzle itself allows there, before any peer is looked at. */
export function allowedDigits({ geometry, givens, candidates }: Position): Int32Array {
  const allowed = newDigitSets(geometry.cellCount);
  for (let cell = 0; cell < allowed.length; cell++) {
    const own = givens[cell] === 0 ? geometry.allDigits : digitSet(givens[cell]);
    allowed[cell] = candidates ? own & candidates[cell] : own;
  }
  return allowed;
}

/** The givens and the entries together. */
export function filledGrid({ givens, entries }: Position): Grid {
  return givens.map((given, cell) => given || (entries?.[cell] ?? 0));
}

function fromText(text: string): Position {
  const symbols = text.length === 81 ? text : text.replace(/\s+/g, "");
  const size = Math.sqrt(symbols.length);
  // A length that is no grid's is reported against the classic one.
  const isOtherSize = size !== 9 && Number.isInteger(size) && size <= LARGEST_SIZE && defaultBox(size) !== undefined;
  const geometry = isOtherSize ? geometryOf({ size }) : classicGeometry();
  return { geometry, givens: readGrid(geometry, symbols, {}) };
}

function fromRows(rows: readonly unknown[]): Position {
  if (!Array.isArray(rows[0])) throw boardError("not-a-puzzle", { found: excerpt(rows) });
  const geometry = geometryOf({ size: checkSize(rows.length) });
  const { size } = geometry;
  const givens = new Uint8Array(geometry.cellCount);
  for (let row = 0; row < size; row++) {
    const values = listAt(rows[row], `[${row}]`);
    if (values.length !== size) throw boardError("row-length", { row: row + 1, found: values.length, expected: size });
    values.forEach((value, column) => {
      const cell = row * size + column;
      const digit = digitOfValue(value);
      if (!Number.isInteger(digit) || digit < 0 || digit > size) throw badDigit(geometry, cell, value, {});
      givens[cell] = digit;
    });
  }
  return { geometry, givens };
}

function digitOfValue(value: unknown): number {
  if (value === null || value === "") return 0;
  if (typeof value === "number") return value;
  if (typeof value !== "string") return -1;
  if (value.length === 1) return digitOfCode(value.charCodeAt(0));
  return /^\d\d$/.test(value) ? Number(value) : -1;
}

function fromRecord(record: Puzzle): Position {
  if (record.version !== undefined && record.version !== RECORD_VERSION) {
    const found = excerpt(record.version);
    throw typeof record.version === "number" && record.version > RECORD_VERSION
      ? boardError("newer-version", { found, newest: RECORD_VERSION }, { field: "version" })
      : boardError("field-type", { expected: String(RECORD_VERSION), found }, { field: "version" });
  }
  const known = RECORD_FIELDS.split(" ");
  const unknown = Object.keys(record).find((field) => !known.includes(field));
  if (unknown !== undefined) throw boardError("unknown-field", { found: excerpt(unknown) });

  const geometry = geometryOf(record);
  const gridAt = (field: "givens" | "entries"): Grid => readGrid(geometry, textAt(record[field], field), { field });
  const givens = gridAt("givens");
  const entries = record.entries === undefined ? undefined : withoutGivens(geometry, gridAt("entries"), givens);
  const marks = record.marks === undefined ? undefined : readSets(geometry, record.marks, "marks");
  return {
    geometry,
    givens,
    ...(record.candidates !== undefined && { candidates: readSets(geometry, record.candidates, "candidates") }),
    ...(entries?.some(Boolean) && { entries }),
    ...(marks?.some(Boolean) && { marks }),
    ...(record.name !== undefined && { name: textAt(record.name, "name") }),
    ...(record.source !== undefined && { source: textAt(record.source, "source") }),
  };
}

/** Entries may repeat the givens, as a copy of the grid in play does. */
function withoutGivens(geometry: Geometry, entries: Grid, givens: Grid): Grid {
  return entries.map((entry, cell) => {
    if (givens[cell] === 0) return entry;
    if (entry === 0 || entry === givens[cell]) return 0;
    throw boardError("entry-on-given", { cell: geometry.cellNames[cell] }, { field: "entries" });
  });
}

function readGrid(geometry: Geometry, symbols: string, place: Place): Grid {
  const { cellCount, size } = geometry;
  if (symbols.length !== cellCount)
    throw boardError("cell-count", { found: symbols.length, expected: cellCount }, place);
  const grid = newGrid(cellCount);
  for (let cell = 0; cell < cellCount; cell++) {
    const digit = digitOfCode(symbols.charCodeAt(cell));
    if (digit < 0 || digit > size) throw badDigit(geometry, cell, symbols[cell], place);
    grid[cell] = digit;
  }
  return grid;
}

function readSets(geometry: Geometry, value: unknown, field: string): Int32Array {
  const texts = listAt(value, field);
  if (texts.length !== geometry.cellCount) {
    throw boardError("cell-count", { found: texts.length, expected: geometry.cellCount }, { field });
  }
  return Int32Array.from(texts, (text, cell): DigitSet => {
    let set = 0;
    for (const symbol of textAt(text, `${field}[${cell}]`)) {
      const digit = digitOfCode(symbol.charCodeAt(0));
      if (digit < 1 || digit > geometry.size) throw badDigit(geometry, cell, symbol, { field });
      set |= digitSet(digit);
    }
    return set;
  });
}

function badDigit(geometry: Geometry, cell: number, value: unknown, place: Place): Error {
  return boardError("bad-digit", { cell: geometry.cellNames[cell], found: excerpt(value), size: geometry.size }, place);
}
