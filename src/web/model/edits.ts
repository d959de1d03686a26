/** Changes to a puzzle's digits. Each gives a new record. A cell is its index in reading order. */

import { type CheckResult, type Puzzle, type Step, symbolOf } from "../../index.ts";

export const BLANK = ".";

export function cellName({ size }: Puzzle, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** The cell of a cell's or a candidate's name. */
export function cellOf({ size }: Puzzle, name: string): number {
  const [row, column] = (name.match(/\d+/g) ?? []).map(Number);
  return (row - 1) * size + column - 1;
}

function symbolIn(candidate: string): string {
  return symbolOf(Number(candidate.split("=")[1]));
}

export function symbolsOf(size: number): string[] {
  return Array.from({ length: size }, (_, index) => symbolOf(index + 1));
}

export function emptyPuzzle(size = 9): Puzzle {
  return { size, givens: BLANK.repeat(size * size) };
}

/** The given or entry in a cell, or `BLANK`. */
export function symbolAt({ givens, entries }: Puzzle, cell: number): string {
  return givens[cell] === BLANK ? (entries?.[cell] ?? BLANK) : givens[cell];
}

export function isFull(puzzle: Puzzle): boolean {
  return [...puzzle.givens].every((_, cell) => symbolAt(puzzle, cell) !== BLANK);
}

export function hasClues({ givens, cages, candidates }: Puzzle): boolean {
  return /[^.]/.test(givens) || cages !== undefined || candidates !== undefined;
}

export function hasWork({ entries, marks }: Puzzle): boolean {
  return entries !== undefined || marks !== undefined;
}

export function withoutWork({ entries, marks, ...puzzle }: Puzzle): Puzzle {
  return puzzle;
}

/** Equal for records in normal form that pose the same puzzle, whatever their names and the work on them. */
export function identityOf({ name, source, ...puzzle }: Puzzle): string {
  return JSON.stringify(withoutWork(puzzle));
}

function replaced(grid: string, cell: number, symbol: string): string {
  return grid.slice(0, cell) + symbol + grid.slice(cell + 1);
}

export function withGiven(puzzle: Puzzle, cell: number, symbol: string): Puzzle {
  if (puzzle.givens[cell] === symbol) return puzzle;
  const cleared = withMarks(withEntry(puzzle, cell, BLANK), cell, "");
  return { ...cleared, givens: replaced(puzzle.givens, cell, symbol) };
}

export function withEntry(puzzle: Puzzle, cell: number, symbol: string): Puzzle {
  if (puzzle.givens[cell] !== BLANK) return puzzle;
  return { ...puzzle, entries: replaced(puzzle.entries ?? emptyPuzzle(puzzle.size).givens, cell, symbol) };
}

export function withMarks(puzzle: Puzzle, cell: number, symbols: string): Puzzle {
  const marks = puzzle.marks ?? Array.from(puzzle.givens, () => "");
  return { ...puzzle, marks: marks.with(cell, symbols) };
}

export function toggled(symbols: string, symbol: string): string {
  return symbols.includes(symbol) ? symbols.replace(symbol, "") : symbols + symbol;
}

/** Takes over what the steps place. What they eliminate leaves the pencil marks, or else the `candidates`. */
export function withSteps(puzzle: Puzzle, steps: readonly Step[], candidates: readonly string[]): Puzzle {
  let result = puzzle;
  for (const name of steps.flatMap((step) => step.eliminate)) {
    const cell = cellOf(puzzle, name);
    result = withMarks(result, cell, (result.marks?.[cell] || candidates[cell]).replace(symbolIn(name), ""));
  }
  return withPlacements(result, steps);
}

export function withPlacements(puzzle: Puzzle, steps: readonly Step[]): Puzzle {
  const placed = steps.flatMap((step) => step.place);
  return placed.reduce((result, name) => withEntry(result, cellOf(puzzle, name), symbolIn(name)), puzzle);
}

export type Repair = CheckResult["repairs"][number] | CheckResult["sumRepairs"][number];

export function withRepair(puzzle: Puzzle, repair: Repair): Puzzle {
  if ("cage" in repair) {
    const cages = puzzle.cages?.map((cage) => (cage.cells[0] === repair.cage ? { ...cage, sum: repair.sum } : cage));
    return { ...puzzle, cages };
  }
  const { cell, digit, from } = repair;
  const lifted = from === undefined ? puzzle : withGiven(puzzle, cellOf(puzzle, from), BLANK);
  return withGiven(lifted, cellOf(puzzle, cell), symbolOf(digit ?? 0));
}
