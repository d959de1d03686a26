/** The numbers and letters that stand above a grid and beside it. */

import { CLASSIC_SIZE } from "../sizes.ts";
import { isDashes, type Row, wordsOf } from "./row.ts";

const FEWEST_LABELS = 4;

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
    labels.length >= FEWEST_LABELS &&
    rankOf(labels[0]) <= 1 &&
    labels.slice(1).every((label, at) => follows(labels[at], label))
  );
}

/** Whether cells count up from 0, 1 or A, perhaps after a corner. It may still be a row of the puzzle. */
export function isLabelRow(cells: readonly string[]): boolean {
  if (cells.includes(".", 1) || cells.includes("0", 2)) return false;
  const first = cells.findIndex(Boolean);
  const labels = cells.slice(first, cells.findLastIndex(Boolean) + 1);
  if (labels.length < FEWEST_LABELS || (labels.length < CLASSIC_SIZE && labels.length < cells.length - 2)) return false;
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
export function withoutSideLabels(rows: readonly Row[]): readonly Row[] {
  return withoutLabelsAt(withoutLabelsAt(rows, "left"), "right");
}

function isHeader({ pieces }: Row): boolean {
  const words = wordsOf(pieces.join(" "));
  return isLabelRow(words) || isLabelRow([...words.join("")]);
}

function withoutLabelsAt(rows: readonly Row[], side: "left" | "right"): readonly Row[] {
  const isFilled = (piece: string): boolean => piece.trim() !== "";
  const body = rows.filter((row) => !isDashes(row) && row.pieces.some(isFilled));
  if (body.length < FEWEST_LABELS) return rows;
  // A row in the middle is neither a header nor a footer, and shows which piece would be the label.
  const { pieces: sample, style } = body[body.length - 2];
  const at = side === "left" ? sample.findIndex(isFilled) : sample.findLastIndex(isFilled) - sample.length;
  const labelOf = (row: Row): string => row.pieces.at(at) ?? "";
  if (!follows(labelOf(body[body.length - 3]), labelOf(body[body.length - 2]))) return rows;

  const labelled = new Set(body.filter((row, index) => !isHeader(row) && (index > 0 || isFilled(labelOf(row)))));
  const count = longestCount(Array.from(labelled, labelOf));
  // A first column that happens to count up is one side of a square, or of a 9x9 that is cut short.
  const width =
    style === "bars"
      ? sample.length - [sample[0], sample.at(-1)].filter((edge) => !edge?.trim()).length
      : sample.length;
  if (count === 0 || width === count || (width === CLASSIC_SIZE && count !== width - 1)) return rows;

  // Outside a frame, an empty piece takes the label's place.
  const frame = style === "bars" ? [""] : [];
  const unlabelled = ({ pieces }: Row): string[] =>
    side === "left" ? [...frame, ...pieces.slice(at + 1)] : [...pieces.slice(0, at), ...frame];
  return rows.flatMap((row) => {
    if (isDashes(row)) return [row];
    return labelled.has(row) ? [{ ...row, pieces: unlabelled(row) }] : [];
  });
}
