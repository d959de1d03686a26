/** Nothing counts as a solution until every house has been checked. */

import { ALL_DIGITS, BAND, BOARD, CELL, ROW, TRIAD } from "./layout";
import { and, and3, isEmpty, isFull, lanesOf, min3, or3, without } from "./vectors";

const SOLVED_SUM = 9 * ALL_DIGITS;

/**
 * Which of `lanes` are solved. If every box has every digit and the cells add up to no more than that, no digit is in a
 * box twice; if also no cell is empty, each has one digit.
 */
export function solvedAmong(lanes: i32, board: i32, sums: v128): i32 {
  const likely = lanes & lanesOf(i16x8.eq(sums, i16x8.splat(i16(SOLVED_SUM))));
  return likely === 0 ? 0 : likely & completeLanes(board);
}

/**
 * The lanes in which every house has every digit and no cell is empty. The boxes of a band hold each digit three times,
 * so its third row is complete if the other two are; likewise the third column of a stack.
 */
function completeLanes(board: i32): i32 {
  let everywhere = i16x8.splat(i16(ALL_DIGITS));
  let least = everywhere;
  for (let third = 0; third < 3; third++) {
    const band = board + third * BAND;
    const stack = board + third * TRIAD;
    everywhere = and3(everywhere, inRow(band), inRow(band + ROW));
    everywhere = and(everywhere, and3(inBox(band), inBox(band + TRIAD), inBox(band + 2 * TRIAD)));
    everywhere = and3(everywhere, inColumn(stack), inColumn(stack + CELL));
  }
  for (let row = board; row < board + BOARD; row += ROW) {
    least = i16x8.min_u(least, min3(leastInTriad(row), leastInTriad(row + TRIAD), leastInTriad(row + 2 * TRIAD)));
  }
  return lanesOf(without(isFull(everywhere), isEmpty(least)));
}

function inRow(first: i32): v128 {
  return inHouse(first, CELL, TRIAD);
}

function inBox(first: i32): v128 {
  return inHouse(first, CELL, ROW);
}

function inColumn(first: i32): v128 {
  return inHouse(first, ROW, BAND);
}

/** A house is three runs of three cells: `step` leads to the next cell of a run, and `stride` to the next run. */
function inHouse(first: i32, step: i32, stride: i32): v128 {
  return or3(inRun(first, step), inRun(first + stride, step), inRun(first + 2 * stride, step));
}

function inRun(first: i32, step: i32): v128 {
  return or3(v128.load(first), v128.load(first + step), v128.load(first + 2 * step));
}

function leastInTriad(first: i32): v128 {
  return min3(v128.load(first), v128.load(first + CELL), v128.load(first + 2 * CELL));
}
