/** Moves one grid into or out of a lane. `lane` here is the address of that lane in a board's first cell. */

import { BOARD, CELL, CELLS, ROW, TRIAD } from "./layout";

export function loadLane(lane: i32, frame: i32): void {
  for (let cell = 0; cell < CELLS; cell += 27) copyBand(frame + 2 * cell, 2, lane + cell * CELL, CELL);
}

export function saveLane(lane: i32, frame: i32): void {
  for (let cell = 0; cell < CELLS; cell += 27) copyBand(lane + cell * CELL, CELL, frame + 2 * cell, 2);
}

function copyBand(from: i32, fromStep: i32, to: i32, toStep: i32): void {
  copyRow(from, fromStep, to, toStep);
  copyRow(from + 9 * fromStep, fromStep, to + 9 * toStep, toStep);
  copyRow(from + 18 * fromStep, fromStep, to + 18 * toStep, toStep);
}

function copyRow(from: i32, fromStep: i32, to: i32, toStep: i32): void {
  copyTriad(from, fromStep, to, toStep);
  copyTriad(from + 3 * fromStep, fromStep, to + 3 * toStep, toStep);
  copyTriad(from + 6 * fromStep, fromStep, to + 6 * toStep, toStep);
}

function copyTriad(from: i32, fromStep: i32, to: i32, toStep: i32): void {
  store<u16>(to, load<u16>(from));
  store<u16>(to + toStep, load<u16>(from + fromStep));
  store<u16>(to + 2 * toStep, load<u16>(from + 2 * fromStep));
}

/** Writes the digits of a solved lane, a byte each, in the problem's own reading order. */
export function writeSolution(lane: i32, transposed: bool, solution: i32): void {
  const step = transposed ? 9 : 1;
  let to = solution;
  for (let row = lane; row < lane + BOARD; row += ROW) {
    writeTriad(row, to, step);
    writeTriad(row + TRIAD, to + 3 * step, step);
    writeTriad(row + 2 * TRIAD, to + 6 * step, step);
    to += 10 - step;
  }
}

function writeTriad(from: i32, to: i32, step: i32): void {
  store<u8>(to, digitAt(from));
  store<u8>(to + step, digitAt(from + CELL));
  store<u8>(to + 2 * step, digitAt(from + 2 * CELL));
}

function digitAt(cell: i32): i32 {
  return ctz<i32>(load<u16>(cell)) + 1;
}
