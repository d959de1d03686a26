/** Gathers the lines that may be rows, and reads them once it is clear where their grids end. */

import { formatError } from "../errors.ts";
import { attempt, type Finding, isFound } from "../finding.ts";
import { readFlat } from "../flat.ts";
import { chunksOf } from "../lists.ts";
import { CLASSIC_SIZE, type Sizes, sizeOfCells } from "../sizes.ts";
import { cutTable, type Stretch, sizeOfTable, widthOf, withoutRules } from "./cut.ts";
import { isProse, readGrid } from "./grid.ts";
import { isLabelRow } from "./labels.ts";
import type { Row, RowText } from "./row.ts";
import { type CellRow, isDashes, splitRows, type Table } from "./split.ts";

/** Grids with nothing between them are read in batches of so many rows. */
const MOST_ROWS = 200;

/** Why a block is read: it has ended, an empty line may end a grid, the input is quiet, or it has grown long. */
type Occasion = "end" | "gap" | "quiet" | "full";

export class Block {
  readonly #sizes: Sizes;
  readonly #emit: (finding: Finding) => void;
  #rows: Row[] = [];
  /** The empty lines and the rules since the last row. */
  #empties = 0;
  #rules = 0;
  /** The most empty lines that have stood between two of the rows. */
  #widestGap = 0;
  /** The line of the last row that was read. */
  #lastLine = Number.NaN;

  constructor(sizes: Sizes, emit: (finding: Finding) => void) {
    this.#sizes = sizes;
    this.#emit = emit;
  }

  get isOpen(): boolean {
    return this.#rows.length > 0;
  }

  addGap(isRule: boolean): void {
    if (isRule) this.#rules++;
    else this.#empties++;
  }

  add({ style, pieces, text }: RowText, line: number): void {
    const row = { style, pieces, text, line, gap: this.#empties + this.#rules };
    if (this.isOpen && row.gap > 0) this.#meetGap(row);
    if (this.isOpen) this.#widestGap = Math.max(this.#widestGap, this.#empties);
    this.#empties = 0;
    this.#rules = 0;
    if (this.#rows.push(row) >= MOST_ROWS) this.#read("full");
  }

  settle(): void {
    if (this.isOpen) this.#read("quiet");
  }

  end(): void {
    if (this.isOpen) this.#read("end");
  }

  /** Empty lines may stand between bands or between grids. Two frames, or a change of style, part two grids. */
  #meetGap(row: Row): void {
    const last = this.#rows.findLast((other) => !isDashes(other));
    const changesStyle = last !== undefined && !isDashes(row) && last.style !== row.style;
    const isWider =
      this.#widestGap > 0 && this.#empties > this.#widestGap && last !== undefined && last.pieces.join("").length > 3;
    if (changesStyle || this.#rules > 1) this.#read("end");
    else if (this.#empties > 0 && this.#rows.length >= 4)
      this.#read(isWider && this.#rows.length % 3 === 0 && last.pieces.length < 10 ? "end" : "gap");
  }

  #read(occasion: Occasion): void {
    const all = this.#rows;
    const table = splitRows(all, this.#sizes.stated);
    const size = this.#sizes.stated ?? sizeOfTable(table);
    const waiting = this.#readUnshaped(table, size, occasion) ?? this.#readGrids(table, size, occasion);
    this.#rows = waiting === undefined || occasion === "end" ? [] : all.filter((row) => row.line >= waiting);
    if (occasion === "full" && this.#rows.length > MOST_ROWS * 0.75) this.#read("end");
    if (!this.isOpen) this.#widestGap = 0;
  }

  /** Returns the line of the first row that must wait for more. */
  #readGrids(table: Table, size: number, occasion: Occasion): number {
    const rows = withoutRules(table.rows, size);
    const stretches = cutTable(rows, size, table.hasMargins === true);
    const waiting = stretches.splice(stretches.length - waitingCount(stretches, size, occasion));
    for (const stretch of stretches) {
      const { line } = stretch.rows[0];
      if (isProse(stretch.rows, size)) continue;
      const finding = attempt(line, () => readGrid(stretch, size, table));
      const isTight = line === this.#lastLine + 1 && table.name !== "grid" && isFound(finding);
      this.#lastLine = stretch.rows[stretch.rows.length - 1].line;
      this.#emit(isTight ? { ...finding, layout: { ...finding.layout, tight: true } } : finding);
    }
    if (stretches.length === 0 && (waiting.length > 0 || occasion === "quiet")) return 0;
    return waiting[0]?.rows[0].line ?? Number.POSITIVE_INFINITY;
  }

  /** Reads a block whose lines are not the rows of a grid. Returns undefined if they are. */
  #readUnshaped(table: Table, size: number, occasion: Occasion): number | undefined {
    const rows = table.rows.filter((row) => !isDashes(row));
    if (rows.length === 0) return undefined;
    if (table.isAskew) {
      if (occasion !== "end" && rows.length < CLASSIC_SIZE) return 0;
      const digits = rows.filter((row) => row.cells.length > 0 && row.cells.every((cell) => /^\d$/.test(cell)));
      if (digits.length > 3) this.#emit(formatError("spacing-lost", {}, { line: oddLine(rows) }));
      return Number.POSITIVE_INFINITY;
    }
    if (areSmallestGrids(rows, this.#sizes)) {
      if (occasion === "quiet" && rows.length > 1 && rows.length < 16 && this.#sizes.last !== 4) return 0;
      for (const { cells, line } of rows) this.#emit(readFlat(cells, "line", line, this.#sizes));
      return Number.POSITIVE_INFINITY;
    }
    return isWrapped(rows, size, table) ? this.#readWrapped(rows, occasion) : undefined;
  }

  /** Cells between any white space, with the lines broken anywhere. */
  #readWrapped(rows: readonly CellRow[], occasion: Occasion): number | undefined {
    const whole = (this.#sizes.stated ?? CLASSIC_SIZE) ** 2;
    let cells = rows.flatMap(({ cells, line }) => cells.map((cell) => ({ cell, line })));
    // The first line may be a count.
    if (
      rows[0].pieces.length === 1 &&
      cells.length % whole === rows[0].cells.length &&
      cells.length > whole &&
      occasion !== "full"
    ) {
      cells = cells.slice(rows[0].cells.length);
    }
    const texts = cells.map(({ cell }) => cell);
    const isOneGrid = rows.length === 1 && occasion === "end" && sizeOfCells(texts, this.#sizes) !== undefined;
    const grids = isOneGrid ? [cells] : chunksOf(cells, whole);
    if (occasion !== "end" && cells.length % whole !== 0) {
      // A grid that starts within a line cannot be left to wait.
      while (
        grids.length > 0 &&
        (grids[grids.length - 1].length < whole ||
          cells[grids.length * whole - 1].line === cells[grids.length * whole]?.line)
      )
        grids.pop();
    } else if (!isOneGrid && cells.length % whole !== 0) {
      if (cells.length < whole / 3) return undefined;
      grids.splice(0, grids.length, cells);
    }
    for (const grid of grids)
      this.#emit(
        readFlat(
          grid.map(({ cell }) => cell),
          "spaced",
          grid[0].line,
          this.#sizes,
        ),
      );
    return grids.length === 0 ? 0 : (cells[grids.flat().length]?.line ?? Number.POSITIVE_INFINITY);
  }
}

/** How many of the last stretches more rows could still change. */
function waitingCount(stretches: readonly Stretch[], size: number, occasion: Occasion): number {
  const last = stretches.at(-1)?.rows;
  if (occasion === "end" || last === undefined) return 0;
  if (occasion === "full") return Math.min(2, stretches.length);
  const mayBeHeaded =
    occasion === "gap" &&
    isLabelRow(last[0].cells) &&
    last.slice(1).some((row) => row.gap > 0 && row.style === "plain");
  return last.length < size || (last.length === size && mayBeHeaded) ? 1 : 0;
}

/** The first row that is not as long as most. */
function oddLine(rows: readonly CellRow[]): number {
  const lengths = rows.map((row) => row.text.trimEnd().length);
  const longest = Math.max(...lengths);
  const odd = lengths.filter((length) => length !== longest).length;
  return rows[
    Math.max(
      0,
      lengths.findIndex((length) => (odd > rows.length - 2 ? length === longest : length !== longest)),
    )
  ].line;
}

/** Lines of sixteen cells with no digit above 4 are 4x4 puzzles, not the rows of a 16x16. */
function areSmallestGrids(rows: readonly CellRow[], { stated }: Sizes): boolean {
  const isSmall = ({ cells, style }: CellRow): boolean =>
    style === "plain" && cells.length === 16 && /^[0-4._*?x-]{16}$/.test(cells.join(""));
  return (
    (stated ?? 4) === 4 && rows.every(isSmall) && rows.filter((row) => /[1-4]/.test(row.text)).length * 2 > rows.length
  );
}

/** Rows that mostly have the right length are a grid with a slip, even if their cells add up. */
function isWrapped(rows: readonly CellRow[], size: number, table: Table): boolean {
  const width = widthOf(rows);
  const isLoose = (row: CellRow): boolean => row.style !== "bars" && row.pieces.every((piece) => piece.length === 1);
  const isBands = rows.every((row) => row.cells.length === 3 * CLASSIC_SIZE) && size === CLASSIC_SIZE;
  if (isBands) return true;
  const usual = rows.filter((row) => row.cells.length === width).length;
  const isShaped =
    usual > rows.length / 2 &&
    (width === size ||
      (Math.abs(width - size) === 1 &&
        rows.length * width !== size * size &&
        (rows.length - 1) * width + (rows.at(-1) as CellRow).cells.length !== size * size));
  if (isShaped || (table.hasMargins && table.name === "grid")) return false;
  return (
    rows.slice(1).every(isLoose) && (isLoose(rows[0]) || (rows.length > 1 && /^\s*\d{1,6}\s*$/.test(rows[0].text)))
  );
}
