/** Finds where each grid of a block starts and ends. */

import { isBlank } from "../cells.ts";
import { commonest } from "../lists.ts";
import { CLASSIC_SIZE, hasBoxes, hasClash, suitsSize } from "../sizes.ts";
import { isLabelRow } from "./labels.ts";
import { type CellRow, isDashes, type Table } from "./split.ts";

export interface Stretch {
  /** In a sheet, with any empty rows that may or may not belong to the grid. */
  readonly rows: readonly CellRow[];
  /** The grid is known to start with the first of them. */
  readonly isAnchored?: boolean;
}

export function isEmpty(row: CellRow): boolean {
  return !row.cells.some(Boolean);
}

export function widthOf(rows: readonly CellRow[]): number {
  const filled = rows.filter((row) => !isEmpty(row));
  const widths = (filled.length > 0 ? filled : rows).map((row) => row.cells.length);
  // Of two widths that are as common, the classic one wins.
  const usual = commonest(widths) ?? 0;
  const count = (width: number): number => widths.filter((other) => other === width).length;
  return usual !== CLASSIC_SIZE && count(CLASSIC_SIZE) >= Math.max(1, count(usual)) ? CLASSIC_SIZE : usual;
}

export function sizeOfTable({ rows, hasMargins }: Table): number {
  const solid = rows.filter((row) => !isDashes(row) && row.cells.length > 0);
  const width = widthOf(solid);
  if (width === CLASSIC_SIZE) return width;
  const cells = solid.filter((row) => !isLabelRow(row.cells)).flatMap((row) => row.cells);
  const sizes = hasMargins ? [width, width - 1, width - 2] : [width];
  // Eight or ten cells to a row are a 9x9 with a slip, unless there are as many rows.
  const isSquare = (size: number): boolean => solid.length % size === 0 || rows.length % size === 0;
  const isLarge = (size: number): boolean =>
    size > CLASSIC_SIZE && cells.filter((c) => /^([A-N]|1\d)$/i.test(c)).length > 2;
  const suitable = sizes.filter((size) => hasBoxes(size) && suitsSize(cells, size));
  return (
    suitable.find(isSquare) ??
    suitable.find((size) => size < 8 || size === CLASSIC_SIZE || isLarge(size)) ??
    CLASSIC_SIZE
  );
}

/** Turns the lines that are rules or spacers into gaps. Dashes are an empty row only where the grid needs one. */
export function withoutRules(rows: readonly CellRow[], size: number): CellRow[] {
  const solid = rows.filter((row) => !isDashes(row));
  const blank = commonest(solid.flatMap((row) => row.cells.filter(isBlank)));
  const filled = solid.filter((row) => !isEmpty(row));
  const hasSpacers = filled.length === size && solid.length > size + 1 && solid[0].style === "bars";
  const mayBeRow = (row: CellRow): boolean =>
    isDashes(row)
      ? row.cells.length === size && row.cells[0] === blank
      : row.cells.length > 0 && !(hasSpacers && isEmpty(row));

  const paragraphs: CellRow[][] = [];
  for (const row of rows.filter(mayBeRow)) {
    if (row.gap > 0 || paragraphs.length === 0) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(row);
  }
  const kept = new Set(paragraphs.flatMap((paragraph) => neededRows(paragraph, size)));
  let dropped = 0;
  return rows.flatMap((row) => {
    const gap = row.gap + dropped;
    dropped = kept.has(row) ? 0 : gap + 1;
    return kept.has(row) ? [gap === row.gap ? row : { ...row, gap }] : [];
  });
}

function neededRows(rows: readonly CellRow[], size: number): readonly CellRow[] {
  const solid = rows.filter((row) => !isDashes(row));
  if (solid.length % size === 0) return solid.length === 0 && rows.length > 1 ? rows : solid;
  if (rows.length <= size || rows.length % size === 0) return rows;
  // Rules and empty rows together: the rules are those between the bands, and perhaps around them.
  const band = Math.sqrt(size);
  const offset = rows.length === size + band + 1 ? 0 : 1;
  const banded = rows.filter((row, at) => (at + offset) % (band + 1) !== 0 || !isDashes(row));
  return banded.length === size ? banded : rows;
}

export function cutTable(rows: readonly CellRow[], size: number, hasMargins: boolean): Stretch[] {
  const stretches: Stretch[] = [];
  let isAnchored = rows[0]?.line === 1;
  for (let at = 0; at < rows.length; ) {
    const rest = rows.slice(at, at + 4 * size);
    if (isHeader(rest, size) || isTitle(rest[0], size)) {
      isAnchored = isLabelRow(rest[0].cells);
      at++;
      continue;
    }
    const [start, end, taken] = (hasMargins && withinMargins(rest, size, at === 0)) || [
      0,
      ...twice(extentOf(rest, size)),
    ];
    if (end > start) stretches.push({ rows: rest.slice(start, end), isAnchored: isAnchored && start === 0 });
    isAnchored = false;
    at += taken;
  }
  return stretches;
}

function twice(count: number): [number, number] {
  return [count, count];
}

/** A number or a few words that only looked like a row. */
function isTitle({ cells, style, pieces }: CellRow, size: number): boolean {
  if (cells.length <= size / 2) return true;
  if (cells.length !== size && style === "plain" && pieces.length === 1 && /^\d{1,6}$/.test(pieces[0])) return size > 7;
  if (size > CLASSIC_SIZE) return false;
  const letters = cells.filter((cell) => /^[^\d\s]$/.test(cell) && !isBlank(cell)).length;
  return letters > (cells.length === size ? 2 : 0) && style === "plain";
}

/** 1 to 9 may as well be the puzzle's first row: it is a header only where enough rows follow. */
function isHeader(rows: readonly CellRow[], size: number): boolean {
  const [first, second] = rows;
  const isUnderlined = first.style === "bars" && second?.gap > 0 && rows[2]?.gap === 0;
  if (isEmpty(first)) return isUnderlined && rows.length > size;
  if (!isLabelRow(first.cells)) return false;
  const labels = first.cells.filter(Boolean);
  const isUnlike = second !== undefined && first.style !== second.style;
  if (labels.length !== size || isUnlike || (size <= CLASSIC_SIZE && !/^\d+$/.test(labels.join("")))) return true;
  if (rows.length <= size) return false;
  const start = first.cells.indexOf(labels[0]);
  const square = rows.slice(0, size).flatMap((row) => row.cells.slice(start, start + size));
  return rows.length === size + 1 || labels[0] === "0" || hasClash(square, size);
}

function endsBefore(rows: readonly CellRow[], at: number, size: number): boolean {
  return at >= rows.length || rows[at].gap > 0 || isTitle(rows[at], size);
}

/** How many of the rows belong to the first grid, which may be too few or too many. */
function extentOf(rows: readonly CellRow[], size: number): number {
  if (rows.length <= size) return rows.length;
  let end = size;
  while (!endsBefore(rows, end, size)) end++;
  if (end === size || (end === size + 1 && isLabelRow(rows[size].cells))) return size;
  const gaps = [...rows.slice(0, size).keys()].filter((at) => at > 0 && endsBefore(rows, at, size));
  const lastGap = gaps.at(-1);
  if (lastGap === undefined) return end - size <= 2 && size > 4 ? end : size;
  // The last band may run straight into the next grid's first.
  if (gaps.length > 1 && lastGap + gaps[0] === size && end === size + gaps[0]) return size;
  return end === size + 1 && end - lastGap !== size ? end : lastGap;
}

/** Where a sheet's next grid may start and end, and how many rows it surely takes. */
function withinMargins(rows: readonly CellRow[], size: number, isFirst: boolean): [number, number, number] | undefined {
  const first = rows.findIndex((row) => !isEmpty(row));
  const isParagraph =
    rows.length >= size && endsBefore(rows, size, size) && rows.slice(1, size).every((row) => !row.gap);
  if (isParagraph && (first < 0 ? isFirst : first < size)) return [0, size, size];
  if (first < 0) return isFirst && rows.length < size ? undefined : [0, 0, rows.length];
  if (first >= size) return [0, 0, first - size + 1];
  const endsAt = (end: number): boolean =>
    end <= rows.length && (endsBefore(rows, end, size) || isEmpty(rows[end]) || isLabelRow(rows[end].cells));
  let latest = first;
  while (latest >= 0 && !endsAt(latest + size)) latest--;
  if (latest < 0) return first > 0 && rows.length > size && rows.length % size !== 0 ? [0, 0, first] : undefined;
  let earliest = latest;
  while (earliest > 0 && isEmpty(rows[earliest + size - 1])) earliest--;
  return [earliest, latest + size, earliest + size];
}
