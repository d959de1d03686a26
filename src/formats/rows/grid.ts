/** Reads one stretch of rows as a grid, or says what is wrong with it. */

import { boardError } from "../../board/errors.ts";
import { isBlank, readCells } from "../cells.ts";
import { formatError } from "../errors.ts";
import type { Found } from "../finding.ts";
import { hasClash } from "../sizes.ts";
import { isEmpty, type Stretch, widthOf } from "./cut.ts";
import { isLabelRow } from "./labels.ts";
import type { CellRow, Table } from "./split.ts";

/** Whether a few lines with digits are better taken for prose than for a broken grid. */
export function isProse(rows: readonly CellRow[], size: number): boolean {
  const filled = rows.filter((row) => !isEmpty(row) && !isLabelRow(row.cells));
  if (filled.length === 0) return rows.length !== size;
  const width = widthOf(filled);
  if (rows.length >= size && width >= Math.min(size, 6)) return false;
  const cells = filled.flatMap((row) => row.cells);
  if (!cells.some((cell) => /[1-9A-Y]/.test(cell))) return true;
  if (filled.some((row) => /^[\d.]*(\d\.\.|\.\.\d)[\d.]*$/.test(row.text) && row.text.length > 4)) return false;
  if (filled.length > 2) return width < Math.min(size, 6);
  const isCode = filled.every((row) => /[a-wyz]{2}/i.test(row.text));
  const isNumber = filled.every((row) => /^\s*\d+\s*$/.test(row.text)) && width !== size && width < 20;
  return isCode || isNumber || size < 6 || (Math.abs(width - size) > 1 && width < 20);
}

export function readGrid({ rows, isAnchored = false }: Stretch, size: number, table: Table): Found {
  const width = table.hasMargins ? Math.max(size, widthOf(rows)) : size;
  const odd = rows.findIndex((row) => row.cells.length !== width && !(table.hasMargins && isEmpty(row)));
  if (odd >= 0) throw rowError(rows[odd], odd, size + rows[odd].cells.length - width, size);
  const filled = rows.filter((row) => !isEmpty(row));
  const height =
    table.hasMargins && filled.length > 0
      ? rows.indexOf(filled[filled.length - 1]) - rows.indexOf(filled[0]) + 1
      : rows.length;
  if (rows.length < size || (height > size && filled.length > 0)) {
    const place = { line: rows[Math.min(rows.length - 1, size)].line };
    throw formatError(
      rows.length < size ? "too-few-rows" : "too-many-rows",
      { found: rows.length, expected: size },
      place,
    );
  }

  const { top, cells } = table.hasMargins
    ? placeInMargins(rows, size, width, isAnchored)
    : { top: 0, cells: rows.flatMap((row) => row.cells) };
  const found = readCells(cells, table.name, (cell) => rows[top + Math.floor(cell / size)].line);
  const { boxWidth = size } = table;
  const isOwnBox = boxWidth > 1 && boxWidth < size && size % boxWidth === 0;
  const puzzle = isOwnBox ? { ...found.puzzle, box: [size / boxWidth, boxWidth] as const } : found.puzzle;
  return { ...found, puzzle, form: "drawn" };
}

function rowError({ line }: CellRow, index: number, found: number, expected: number): Error {
  return boardError("row-length", { row: index + 1, found, expected }, { line });
}

/**
 * An empty row or column at a sheet's edge may be a margin or a part of the grid. A grid that is shifted by one has
 * its boxes in the wrong place, which shows as clashes; where more than one place is free of them, nothing is guessed.
 */
function placeInMargins(
  rows: readonly CellRow[],
  size: number,
  width: number,
  isAnchored: boolean,
): { top: number; cells: string[] } {
  const holdsCells = (column: number): boolean =>
    rows.some(({ cells: { [column]: cell = "" } }) => cell !== "" && (isBlank(cell) || /^(\d+|\w)$/.test(cell)));
  const columns = Array.from({ length: width }, (_, column) => column);
  const [first, last] = [columns.find(holdsCells) ?? 0, columns.findLast(holdsCells) ?? 0];
  if (last - first >= size) {
    const index = rows.findIndex((row) => row.cells[last]);
    throw rowError(rows[index], index, last - first + 1, size);
  }
  const lefts = columns.filter((left) => left <= first && left + size > last && left + size <= width);
  const tops = Array.from({ length: rows.length - size + 1 }, (_, top) => top);
  const places = tops.flatMap((top) =>
    lefts.map((left) => {
      const cellsOf = (row: CellRow): string[] =>
        columns.slice(left, left + size).map((column) => row.cells[column] ?? "");
      return { top, left, cells: rows.slice(top, top + size).flatMap(cellsOf) };
    }),
  );
  if (places.length === 1) return places[0];

  const sound = places.filter(({ cells }) => !hasClash(cells, size));
  // What follows a grid in the corner is only what spreadsheets add: bare separators, and one more column.
  const isInCorner = (isAnchored || tops.length === 1) && (lefts.length === 1 || width === size + 1);
  if (sound.length === 1) return sound[0];
  if (isInCorner && (sound.length === 0 || sound[0] === places[0])) return places[0];
  throw formatError("unclear-margins", {}, { line: rows[0].line });
}
