import { ALL_DIGITS, BAND, CELL, ROW, TRIAD } from "./layout";
import { and, and3, isEmpty, isFull, lanesOf, min3, or3, without } from "./vectors";

/** What the cells of a solved grid add up to. */
export const SOLVED_SUM = 9 * ALL_DIGITS;

/**
 * The lanes in which every house has every digit and no cell is empty. Such a grid is solved if its cells also add up
 * to `SOLVED_SUM`, for that leaves no room for a digit to occur twice.
 */
export function completeLanes(board: i32): i32 {
  let everywhere = i16x8.splat(i16(ALL_DIGITS));
  let least = everywhere;
  for (let third = 0; third < 3; third++) {
    const band = board + third * BAND;
    const stack = board + third * TRIAD;
    everywhere = and(everywhere, and3(inRow(band), inRow(band + ROW), inRow(band + 2 * ROW)));
    everywhere = and(everywhere, and3(inBox(band), inBox(band + TRIAD), inBox(band + 2 * TRIAD)));
    least = i16x8.min_u(least, min3(leastInRow(band), leastInRow(band + ROW), leastInRow(band + 2 * ROW)));
    everywhere = and(everywhere, and3(inColumn(stack), inColumn(stack + CELL), inColumn(stack + 2 * CELL)));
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

function leastInRow(first: i32): v128 {
  return min3(leastInTriad(first), leastInTriad(first + TRIAD), leastInTriad(first + 2 * TRIAD));
}

function leastInTriad(first: i32): v128 {
  return min3(v128.load(first), v128.load(first + CELL), v128.load(first + 2 * CELL));
}
