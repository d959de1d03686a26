/** Moves one grid between a lane and a frame. */

import { CELL, CELLS, GRIDS } from "./layout";

const FRAME_CELL = 2;

export function loadLane(lane: i32, frame: i32): void {
  for (let cell = 0; cell < CELLS; cell += 27)
    copyBand(frame + cell * FRAME_CELL, FRAME_CELL, addressOf(lane, cell), CELL);
}

export function saveLane(lane: i32, frame: i32): void {
  for (let cell = 0; cell < CELLS; cell += 27)
    copyBand(addressOf(lane, cell), CELL, frame + cell * FRAME_CELL, FRAME_CELL);
}

export function setCell(lane: i32, cell: i32, digits: i32): void {
  store<u16>(addressOf(lane, cell), digits);
}

function addressOf(lane: i32, cell: i32): i32 {
  return GRIDS + cell * CELL + 2 * lane;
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
