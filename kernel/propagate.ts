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
 * Striking out the closed routes covers naked singles, pointing and claiming. A digit that is then left with one triad
 * of a row must lie in it. Three such digits fill the triad, and one that fits only one of its cells is a hidden single.
 *
 * A pass writes its result transposed, so that the next one, by the same code, deals with the columns and sets
 * the grids upright again. Those two are a sweep.
 */

import { BAND, BOARD, CELL, ROW, TRIAD } from "./layout";
import { and, and3, ifSingle, isEmpty, isFull, lanesOf, or, or3, without, withoutLowest } from "./vectors";

/** The digits that each triad may hold: 27 vectors, a third of a board, in reading order. */
const TRIADS = i32(memory.data(27 * 16, 16));
const TRIAD_ROW = 3 * CELL;
const TRIAD_BAND = 9 * CELL;

/** The digits solved in each triad of the row in hand. Kept in registers, they would crowd others out. */
const SOLVED = i32(memory.data(3 * 16, 16));

/** Gives the sum of each lane's cells. Digits only ever go, so any change lowers it. */
export function pass(board: i32, next: i32): v128 {
  surveyTriads(board);
  closeRoutesIn(TRIADS);
  closeRoutesIn(TRIADS + TRIAD_BAND);
  closeRoutesIn(TRIADS + 2 * TRIAD_BAND);
  return narrowCells(board, next);
}

/** The lanes in which every digit had a route through each band in the last pass. The others are dead. */
export function routedLanes(): i32 {
  return lanesOf(isFull(and3(routedIn(TRIADS), routedIn(TRIADS + TRIAD_BAND), routedIn(TRIADS + 2 * TRIAD_BAND))));
}

function routedIn(band: i32): v128 {
  return or3(v128.load(band), v128.load(band + CELL), v128.load(band + 2 * CELL));
}

/** Notes which digits each triad may hold: its candidates, but for those solved elsewhere in its row. */
function surveyTriads(board: i32): void {
  let triads = TRIADS;
  let row = board;
  do {
    const left = surveyTriad(row, 0);
    const middle = surveyTriad(row, 1);
    const right = surveyTriad(row, 2);
    storeRow(triads, without(left, solvedIn(1, 2)), without(middle, solvedIn(0, 2)), without(right, solvedIn(0, 1)));
    triads += TRIAD_ROW;
    row += ROW;
  } while (row < board + BOARD);
}

/** Notes the digits solved in a triad, and gives its candidates. */
function surveyTriad(row: i32, triad: i32): v128 {
  const a = v128.load(row + triad * TRIAD);
  const b = v128.load(row + triad * TRIAD + CELL);
  const c = v128.load(row + triad * TRIAD + 2 * CELL);
  v128.store(SOLVED + triad * CELL, or3(ifSingle(a), ifSingle(b), ifSingle(c)));
  return or3(a, b, c);
}

function solvedIn(triad: i32, other: i32): v128 {
  return or(v128.load(SOLVED + triad * CELL), v128.load(SOLVED + other * CELL));
}

/**
 * Keeps a digit in a triad only if an open route leads through it. A route is named by its boxes (left, middle, right)
 * from the top row down.
 */
function closeRoutesIn(band: i32): void {
  const lmr = openTo(band, 0, 1, 2);
  const lrm = openTo(band, 0, 2, 1);
  const mlr = openTo(band, 1, 0, 2);
  const mrl = openTo(band, 1, 2, 0);
  const rlm = openTo(band, 2, 0, 1);
  const rml = openTo(band, 2, 1, 0);
  storeRow(band, or(lmr, lrm), or(mlr, mrl), or(rlm, rml));
  storeRow(band + TRIAD_ROW, or(mlr, rlm), or(lmr, rml), or(lrm, mrl));
  storeRow(band + 2 * TRIAD_ROW, or(mrl, rml), or(lrm, rlm), or(lmr, mlr));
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

/** Writes each row of `board`, narrowed to what its triads may hold, as a column of `next`. */
function narrowCells(board: i32, next: i32): v128 {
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

/** `routed` is the digits with a route through this triad, and `elsewhere` those with one through the rest of its row. */
function narrowTriad(from: i32, to: i32, routed: v128, elsewhere: v128): v128 {
  const must = without(routed, elsewhere);
  const hasRoom = isEmpty(withoutLowest(withoutLowest(must)));
  const may = or(must, and(routed, hasRoom));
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
