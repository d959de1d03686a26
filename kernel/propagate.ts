/**
 * A pass: what rows and boxes imply, for eight grids at once and with no branch that depends on them.
 *
 * A triad is the three cells that a row shares with a box. A band has nine, and each digit lies in three of them, one
 * in each row and one in each box. That leaves a digit six routes through the band:
 *
 *       x . .     x . .     . x .     . x .     . . x     . . x
 *       . x .     . . x     x . .     . . x     x . .     . x .
 *       . . x     . x .     . . x     x . .     . x .     x . .
 *
 * Striking out the closed routes covers naked singles, pointing and claiming. Where a digit is then left with one triad
 * of a row and one cell of that triad, it is a hidden single.
 *
 * A pass writes its result transposed, so that the next one, by the same code, deals with the columns.
 */

import { BAND, BOARD, CELL, ROW, TRIAD } from "./layout";
import { and3, ifSingle, isEmpty, isFull, lanesOf, or, or3, without } from "./vectors";

/** The digits that each triad may hold: 27 vectors, a third of a board, in reading order. */
const TRIADS = i32(memory.data(27 * 16, 16));
const TRIAD_ROW = 3 * CELL;
const TRIAD_BAND = 9 * CELL;

/** Notes which digits each triad may hold: its candidates, but for those solved elsewhere in its row. */
export function surveyTriads(board: i32): void {
  let triads = TRIADS;
  let row = board;
  do {
    const left = solvedIn(row);
    const middle = solvedIn(row + TRIAD);
    const right = solvedIn(row + 2 * TRIAD);
    const leftHas = candidatesIn(row);
    const middleHas = candidatesIn(row + TRIAD);
    const rightHas = candidatesIn(row + 2 * TRIAD);
    v128.store(triads, without(leftHas, or(middle, right)));
    v128.store(triads + CELL, without(middleHas, or(left, right)));
    v128.store(triads + 2 * CELL, without(rightHas, or(left, middle)));
    triads += TRIAD_ROW;
    row += ROW;
  } while (row < board + BOARD);
}

function candidatesIn(triad: i32): v128 {
  return or3(v128.load(triad), v128.load(triad + CELL), v128.load(triad + 2 * CELL));
}

function solvedIn(triad: i32): v128 {
  return or3(ifSingle(v128.load(triad)), ifSingle(v128.load(triad + CELL)), ifSingle(v128.load(triad + 2 * CELL)));
}

/** Keeps a digit in a triad only if an open route leads through it. Gives the lanes where every digit has a route. */
export function closeRoutes(): i32 {
  const routed = and3(
    closeRoutesIn(TRIADS),
    closeRoutesIn(TRIADS + TRIAD_BAND),
    closeRoutesIn(TRIADS + 2 * TRIAD_BAND),
  );
  return lanesOf(isFull(routed));
}

/** A route is named by its boxes (left, middle, right) from the top row down. */
function closeRoutesIn(band: i32): v128 {
  const lmr = openTo(band, 0, 1, 2);
  const lrm = openTo(band, 0, 2, 1);
  const mlr = openTo(band, 1, 0, 2);
  const mrl = openTo(band, 1, 2, 0);
  const rlm = openTo(band, 2, 0, 1);
  const rml = openTo(band, 2, 1, 0);
  storeRow(band, or(lmr, lrm), or(mlr, mrl), or(rlm, rml));
  storeRow(band + TRIAD_ROW, or(mlr, rlm), or(lmr, rml), or(lrm, mrl));
  storeRow(band + 2 * TRIAD_ROW, or(mrl, rml), or(lrm, rlm), or(lmr, mlr));
  return or3(or(lmr, lrm), or(mlr, mrl), or(rlm, rml));
}

/** The digits that can take the route through these boxes. */
function openTo(band: i32, top: i32, middle: i32, bottom: i32): v128 {
  return and3(
    v128.load(band + top * CELL),
    v128.load(band + TRIAD_ROW + middle * CELL),
    v128.load(band + 2 * TRIAD_ROW + bottom * CELL),
  );
}

function storeRow(triads: i32, left: v128, middle: v128, right: v128): void {
  v128.store(triads, left);
  v128.store(triads + CELL, middle);
  v128.store(triads + 2 * CELL, right);
}

/** Writes each row of `board`, narrowed to what its triads may hold, as a column of `next`. Gives each lane's sum. */
export function narrowCells(board: i32, next: i32): v128 {
  let sums = i16x8.splat(0);
  let triads = TRIADS;
  let row = board;
  let column = next;
  do {
    const left = v128.load(triads);
    const middle = v128.load(triads + CELL);
    const right = v128.load(triads + 2 * CELL);
    sums = i16x8.add(sums, narrowTriad(row, column, left, or(middle, right)));
    sums = i16x8.add(sums, narrowTriad(row + TRIAD, column + BAND, middle, or(left, right)));
    sums = i16x8.add(sums, narrowTriad(row + 2 * TRIAD, column + 2 * BAND, right, or(left, middle)));
    triads += TRIAD_ROW;
    row += ROW;
    column += CELL;
  } while (row < board + BOARD);
  return sums;
}

function narrowTriad(from: i32, to: i32, may: v128, elsewhere: v128): v128 {
  const must = without(may, elsewhere);
  const a = v128.load(from);
  const b = v128.load(from + CELL);
  const c = v128.load(from + 2 * CELL);
  const newA = narrowCell(a, may, without(without(must, c), b));
  const newB = narrowCell(b, may, without(without(must, c), a));
  const newC = narrowCell(c, may, without(must, or(a, b)));
  v128.store(to, newA);
  v128.store(to + ROW, newB);
  v128.store(to + 2 * ROW, newC);
  return i16x8.add(i16x8.add(newA, newB), newC);
}

/** `hidden` is the digits that have no other place in the cell's row. */
function narrowCell(cell: v128, may: v128, hidden: v128): v128 {
  return or(hidden, and3(cell, may, isEmpty(hidden)));
}
