/** Splits the rows of a block into cells. One way of splitting holds for all of them. */

import { isBlank } from "../cells.ts";
import { undressed } from "../fields.ts";
import type { LayoutName } from "../layout.ts";
import { chunksOf, commonest } from "../lists.ts";
import { CLASSIC_SIZE, hasBoxes } from "../sizes.ts";
import { isLabelRow, withoutSideLabels } from "./labels.ts";
import { cellsByColumn, cellsByPosition } from "./positions.ts";
import { type Row, wordsOf } from "./row.ts";

export interface CellRow extends Row {
  readonly cells: readonly string[];
}

export interface Table {
  readonly rows: readonly CellRow[];
  readonly name: LayoutName;
  /** Empty rows and columns may stand around the grid, as in a spreadsheet. */
  readonly hasMargins?: boolean;
  /** The blanks were spaces, and the digits no longer line up. */
  readonly isAskew?: boolean;
  /** The number of cells between two bars. */
  readonly boxWidth?: number;
}

/** A line of dashes, stars or underscores: a rule, or an empty row where that mark is the blank. */
export function isDashes({ text, style }: Row): boolean {
  return style !== "sheet" && /^[\s|]*([-*_])(?:\1|[\s|])*$/.test(text);
}

export function splitRows(block: readonly Row[], stated: number | undefined): Table {
  const rows = withoutSideLabels(block, isDashes);
  const body = rows.filter((row) => !isDashes(row));
  const style = commonest(body.map((row) => row.style));
  if (style === "sheet") {
    const isSpaced = body.every((row) => !/[,;]/.test(row.text) && row.pieces.every(Boolean) && row.text !== "");
    return { rows: withCells(rows, (row) => row.pieces), name: isSpaced ? "spaced" : "grid", hasMargins: true };
  }
  const barred = style === "bars" ? betweenBars(rows, body) : undefined;
  if (barred && hasBarsAroundCells(barred.filter((row) => !isDashes(row)))) {
    return { rows: withCells(barred, (row) => row.pieces.map(undressed)), name: "grid" };
  }
  const table = byWords(rows, body);
  const cells = table.rows.filter((row) => !isDashes(row) && !isLabelRow(row.cells)).map((row) => row.cells);
  const widths = new Set(cells.map((row) => row.length));
  const hasSpaceBlanks = widths.size > 1 && !cells.some((row) => row.some(isBlank)) && isRagged(cells);
  if (!hasSpaceBlanks && !(barred && isSparse(cells, barred))) return table;
  return barred ? framedByPosition(barred, table, stated) : unframedByPosition(table, stated ?? CLASSIC_SIZE);
}

function withCells(rows: readonly Row[], cellsOf: (row: Row, index: number) => readonly string[]): CellRow[] {
  return rows.map((row, index) => {
    const { style, pieces, text, line, gap } = row;
    return { style, pieces, text, line, gap, cells: cellsOf(row, index) };
  });
}

/** A full grid with a slip has one odd row. Where blanks are spaces, hardly a row is full. */
function isRagged(rows: readonly (readonly string[])[]): boolean {
  const widest = Math.max(...rows.map((row) => row.length));
  const usual = commonest(rows.map((row) => row.length)) ?? 0;
  const isEven = rows.filter((row) => row.length === usual).length >= rows.length * 0.7;
  return widest <= 25 && !(isEven && hasBoxes(usual) && usual >= rows.length / 2 && usual !== 4);
}

/** Whether some box is all spaces, as none is in a full grid. */
function isSparse(cells: readonly (readonly string[])[], barred: readonly Row[]): boolean {
  const filled = barred.filter((row) => row.pieces.some((piece) => piece.trim()));
  const hasHoles = filled.some((row) => row.pieces.some((piece) => /^ {3,}$/.test(piece)));
  return hasHoles && !cells.some((row) => row.some((cell) => isBlank(cell) || cell.length > 2));
}

/** The rows with only those pieces that lie inside the frame. */
function betweenBars(rows: readonly Row[], body: readonly Row[]): Row[] {
  const barred = body.filter((row) => row.style === "bars");
  const count = commonest(barred.map((row) => row.pieces.length));
  const isOutside = (at: number): boolean =>
    count !== CLASSIC_SIZE && count !== 3 && barred.every((row) => !row.pieces.at(at)?.trim());
  const [start, end] = [isOutside(0) ? 1 : 0, isOutside(-1) ? -1 : undefined];
  const inner = rows.map((row) => (row.style === "bars" ? { ...row, pieces: row.pieces.slice(start, end) } : row));
  // Double bars between boxes leave nothing between them, and at the same places in every row.
  const holesOf = (row: Row): string => row.pieces.flatMap((piece, at) => (piece === "" ? [at] : [])).join();
  const hasDoubleBars = new Set(inner.filter((row) => row.style === "bars" && !isDashes(row)).map(holesOf)).size === 1;
  const isCompact = barred.every((row) => !/[\s.0]/.test(row.text) && row.pieces.length <= CLASSIC_SIZE + 2);
  return hasDoubleBars && !isCompact ? inner.map((row) => ({ ...row, pieces: row.pieces.filter(Boolean) })) : inner;
}

function hasBarsAroundCells(body: readonly Row[]): boolean {
  const count = commonest(body.map((row) => row.pieces.length)) ?? 0;
  const filled = body.flatMap((row) => row.pieces.map(undressed)).filter(Boolean);
  return count > 5 || (count === 4 && filled.filter((cell) => cell.length === 1).length >= filled.length * 0.9);
}

/** Each word is a cell where some need several characters, as numbers and pencil marks do. Else each character is. */
function byWords(rows: readonly Row[], body: readonly Row[]): Table {
  const wordsIn = (row: Row): readonly string[] => (row.style === "bars" ? wordsOf(row.pieces.join("|")) : row.pieces);
  const all = body.map(wordsIn).filter((words) => words.length > 0);
  const count = commonest(all.map((words) => words.length)) ?? 0;
  const usual = all.filter((words) => words.length === count);
  const isInGroups = (words: readonly string[]): boolean =>
    count < 6 && words.every((word) => word.length === words[0].length && word.length >= count - 1);
  const hasLongCells =
    count >= 4 &&
    usual.some((words) => words.some((word) => word.length > 1)) &&
    !(count === 4 && usual.length > 6 && usual.some((words) => /[.0A-Y-]/.test(words.join("")))) &&
    !usual.every((words) => isInGroups(words) && words[0].length > 1 && !/^1234+$/.test(words[0]));
  const cellsOf = (words: readonly string[]): readonly string[] =>
    hasLongCells ? words.filter((word) => !/^[#@]$/.test(word)) : (words.join("").match(/\+\d|./gsu) ?? []);
  const cellRows = withCells(rows, (row) => cellsOf(wordsIn(row)));

  const barred = body.filter((row) => row.style === "bars");
  if (barred.length > body.length / 2) {
    const widths = barred.flatMap((row) => row.pieces.map((piece) => cellsOf(wordsOf(piece)).length)).filter(Boolean);
    return { rows: cellRows, name: "grid", boxWidth: new Set(widths).size === 1 ? widths[0] : undefined };
  }
  const isSpaced = hasLongCells || usual.every((words) => words.every((word) => word.length === 1));
  return { rows: cellRows, name: count === 1 ? "rows" : isSpaced ? "spaced" : "grid" };
}

function framedByPosition(rows: readonly Row[], table: Table, stated: number | undefined): Table {
  const body = rows.filter((row) => row.style === "bars" && !isDashes(row));
  const stacks = commonest(body.map((row) => row.pieces.length)) ?? 1;
  const isOwnSize = hasBoxes(body.length) && body.length % stacks === 0 && (stacks !== 3 || body.length === 12);
  const size = stated ?? (isOwnSize && (stacks > 1 || body.length < 5) ? body.length : CLASSIC_SIZE);
  // Without an outer frame, the first and last boxes lack their outer spaces.
  const width = Math.max(
    ...body
      .flatMap((row) => row.pieces.slice(stacks > 2 ? 1 : 0, stacks > 2 ? -1 : undefined))
      .map((piece) => piece.length),
  );
  const strips = body.flatMap(({ pieces, text }) =>
    pieces.map((piece, at) => {
      if (at === 0 && text.startsWith(`${piece}|`)) return piece.trimStart().padStart(width);
      return at === stacks - 1 && text.endsWith(`|${piece}`) ? piece.trimEnd().padEnd(width) : piece;
    }),
  );
  const isEven =
    size % stacks === 0 && strips.length === stacks * body.length && strips.every((s) => s.length === width);
  const boxes = isEven ? cellsByPosition(strips, size / stacks) : undefined;
  if (boxes === undefined) return { ...table, isAskew: true };
  const cells = chunksOf(boxes, stacks).map((row) => row.flat());
  const cellRows = withCells(rows, (row, index) => cells[body.indexOf(row)] ?? table.rows[index].cells);
  return { rows: cellRows, name: "grid", boxWidth: size / stacks };
}

function unframedByPosition(table: Table, size: number): Table {
  const body = table.rows.filter((row) => !isDashes(row));
  const lines = body.map((row) => row.text);
  const cells = body.length >= size - 1 && lines.some((line) => /\d {2}|^ /.test(line)) && cellsByColumn(lines, size);
  return cells ? { rows: withCells(body, (_, index) => cells[index]), name: "grid" } : table;
}
