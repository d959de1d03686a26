/**
 * Nothing counts as a solution until it has been checked, in its frame. A vector holds all but one cell of a row:
 *
 *     column     1   2   3   4   5   6   7   8   9
 *     from 0   [ .   .   .   .   .   .   .   . ]
 *     from 1       [ .   .   .   .   .   .   .   . ]
 */

import { hasEmptyCell } from "./frame";
import { ALL_DIGITS, ALL_LANES } from "./layout";
import { and, and3, isFull, lanesOf, or, or3 } from "./vectors";

/** What the cells of a solved grid add up to. */
export const SOLVED_SUM = 9 * ALL_DIGITS;

/** Of a vector from column 0, the lanes in which a box starts. */
const BOX_LANES = 0b01001001;

/**
 * For a grid that adds up to `SOLVED_SUM`. If every column has every digit, that sum leaves no room for one twice; if
 * also no cell is empty, each has one digit. Then the last row and the last band's boxes are right if the others are.
 */
export function isSolved(frame: i32): bool {
  const lines = and3(inColumns(frame, 0), inColumns(frame, 1), inEightRows(frame));
  const boxes = and(inBoxes(frame, 0), inBoxes(frame, 3));
  const isComplete = lanesOf(isFull(lines)) === ALL_LANES && (lanesOf(isFull(boxes)) & BOX_LANES) === BOX_LANES;
  return isComplete && !hasEmptyCell(frame);
}

function cellsFrom(frame: i32, row: i32, column: i32): v128 {
  return v128.load(frame + 2 * (9 * row + column));
}

function inThreeRows(frame: i32, top: i32, column: i32): v128 {
  return or3(cellsFrom(frame, top, column), cellsFrom(frame, top + 1, column), cellsFrom(frame, top + 2, column));
}

function inColumns(frame: i32, column: i32): v128 {
  return or3(inThreeRows(frame, 0, column), inThreeRows(frame, 3, column), inThreeRows(frame, 6, column));
}

function inBoxes(frame: i32, top: i32): v128 {
  return or3(inThreeRows(frame, top, 0), inThreeRows(frame, top, 1), inThreeRows(frame, top, 2));
}

/** A lane for each of the first eight rows. */
function inEightRows(frame: i32): v128 {
  return fold(fold(inTwoRows(frame, 0), inTwoRows(frame, 2)), fold(inTwoRows(frame, 4), inTwoRows(frame, 6)));
}

function inTwoRows(frame: i32, top: i32): v128 {
  return fold(inRow(frame, top), inRow(frame, top + 1));
}

function inRow(frame: i32, row: i32): v128 {
  return or(cellsFrom(frame, row, 0), cellsFrom(frame, row, 1));
}

/** Joins the two halves of each vector, and interleaves the results. Three folds bring a whole vector into one lane. */
function fold(a: v128, b: v128): v128 {
  return or(i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11), i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15));
}
