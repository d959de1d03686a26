/** The numbers and letters that stand above a grid and beside it. */

import { CLASSIC_SIZE } from "../sizes.ts";
import type { Row } from "./row.ts";

function rankOf(label: string): number {
  const [, number, letter] = /^(?:\D{0,6}(\d\d?)[.:]?|([a-z]))$/i.exec(label.replace(/[\s*]/g, "")) ?? [];
  if (letter !== undefined) return letter.toUpperCase().charCodeAt(0) - "A".charCodeAt(0) + 1;
  return number === undefined ? Number.NaN : Number(number);
}

function follows(before: string, label: string): boolean {
  const pair = (before.trim() + label.trim()).toUpperCase();
  // Many skip the letter I, and large grids count on from 9 to A.
  return rankOf(label) === rankOf(before) + 1 || pair === "HJ" || pair === "9A";
}

function countsUp(labels: readonly string[]): boolean {
  return (
    labels.length >= 4 && rankOf(labels[0]) <= 1 && labels.slice(1).every((label, at) => follows(labels[at], label))
  );
}

/** Whether cells count up from 0, 1 or A, perhaps after a corner. It may still be a row of the puzzle. */
export function isLabelRow(cells: readonly string[]): boolean {
  const first = cells.findIndex(Boolean);
  const labels = cells.slice(first, cells.findLastIndex(Boolean) + 1);
  if (labels.length < 4 || (labels.length < CLASSIC_SIZE && labels.length < cells.length - 2)) return false;
  return countsUp(labels) || (!/^[\d.]$/.test(labels[0]) && labels.length > CLASSIC_SIZE && countsUp(labels.slice(1)));
}

/** The longest count among labels that start again with each grid; 0 if they are no labels. */
function longestCount(labels: readonly string[]): number {
  const grids: string[][] = [];
  labels.forEach((label, at) => {
    if (at > 0 && follows(labels[at - 1], label)) grids[grids.length - 1].push(label);
    else grids.push([label]);
  });
  const isSound = (grid: string[], at: number): boolean => countsUp(grid) || (at > 0 && rankOf(grid[0]) <= 1);
  return grids.every(isSound) ? Math.max(0, ...grids.map((grid) => grid.length)) : 0;
}

/** Takes away a column of labels on either side, and with it the row of labels that has none of its own. */
export function withoutSideLabels(rows: readonly Row[], isRule: (row: Row) => boolean): readonly Row[] {
  return [false, true].reduce((rest, isRight) => withoutColumn(rest, isRight, isRule), rows);
}

function withoutColumn(rows: readonly Row[], isRight: boolean, isRule: (row: Row) => boolean): readonly Row[] {
  const body = rows.filter((row) => !isRule(row));
  const indexIn = ({ pieces }: Row): number => {
    const sample = body.at(-1) as Row;
    const index = isRight ? sample.pieces.findLastIndex((p) => p.trim()) : sample.pieces.findIndex((p) => p.trim());
    return isRight ? pieces.length - sample.pieces.length + index : index;
  };
  const labelOf = (row: Row): string => row.pieces[indexIn(row)] ?? "";
  const isHeader = (row: Row): boolean => {
    const cells = row.pieces.flatMap((piece) => piece.trim().split(/\s+/)).filter(Boolean);
    return isLabelRow(cells) || isLabelRow([...cells.join("")]);
  };
  if (body.length < 4 || Number.isNaN(rankOf(labelOf(body[body.length - 2])))) return rows;

  const labelled = body.filter((row) => !isHeader(row));
  const count = longestCount(labelled.map(labelOf));
  // A first column that happens to count up is part of a square.
  const width = labelled[0]?.pieces.filter((piece, at, all) => piece.trim() || (at > 0 && at < all.length - 1)).length;
  const isSquare = labelled[0]?.style === "sheet" ? labelled[0].pieces.length === count : width === count;
  if (count === 0 || isSquare || (count < CLASSIC_SIZE && labelled[0].pieces.length === CLASSIC_SIZE && count !== 8)) {
    return rows;
  }
  return rows
    .filter((row) => isRule(row) || labelled.includes(row))
    .map((row) => {
      if (isRule(row)) return row;
      const index = indexIn(row);
      const pieces = isRight ? row.pieces.slice(0, index) : row.pieces.slice(index + 1);
      if (row.style !== "bars") return { ...row, pieces };
      return { ...row, pieces: isRight ? [...pieces, ""] : ["", ...pieces] };
    });
}
