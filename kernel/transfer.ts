/** Moves one grid between a lane and a frame. Frames are always upright, while every pass transposes the lanes. */

import { BAND, CELL, hasLane, ROW, theBatch } from "./layout";

/** Distances in a frame, in bytes. */
const FRAME_CELL = 2;
const FRAME_ROW = 9 * FRAME_CELL;

/** The address of a lane's part of the board's first cell. */
function addressOf(lane: i32): i32 {
  return theBatch().board + 2 * lane;
}

export function loadLane(lane: i32, frame: i32): void {
  const first = addressOf(lane);
  for (let band = 0; band < 3; band++) {
    copyBand(frame + band * 3 * FRAME_ROW, FRAME_CELL, first + band * BAND, CELL, ROW);
  }
  theBatch().transposed &= ~(1 << lane);
  theBatch().fresh |= 1 << lane;
}

export function saveLane(lane: i32, frame: i32): void {
  const first = addressOf(lane);
  if (hasLane(theBatch().transposed, lane)) {
    for (let band = 0; band < 3; band++) {
      copyBand(first + band * BAND, CELL, frame + band * 3 * FRAME_CELL, FRAME_ROW, FRAME_CELL);
    }
  } else {
    for (let band = 0; band < 3; band++) {
      copyBand(first + band * BAND, CELL, frame + band * 3 * FRAME_ROW, FRAME_CELL, FRAME_ROW);
    }
  }
}

/** `cell` is counted as in a frame. */
export function setCell(lane: i32, cell: i32, digits: i32): void {
  const row = cell / 9;
  const mirrored = 9 * (cell - 9 * row) + row;
  store<u16>(addressOf(lane) + select(mirrored, cell, hasLane(theBatch().transposed, lane)) * CELL, digits);
  theBatch().fresh |= 1 << lane;
}

/** Copies 27 cells that are `step` apart to places `across` apart within a row, and `down` apart from row to row. */
function copyBand(from: i32, step: i32, to: i32, across: i32, down: i32): void {
  copyRow(from, step, to, across);
  copyRow(from + 9 * step, step, to + down, across);
  copyRow(from + 18 * step, step, to + 2 * down, across);
}

function copyRow(from: i32, step: i32, to: i32, across: i32): void {
  copyTriad(from, step, to, across);
  copyTriad(from + 3 * step, step, to + 3 * across, across);
  copyTriad(from + 6 * step, step, to + 6 * across, across);
}

function copyTriad(from: i32, step: i32, to: i32, across: i32): void {
  store<u16>(to, load<u16>(from));
  store<u16>(to + across, load<u16>(from + step));
  store<u16>(to + 2 * across, load<u16>(from + 2 * step));
}
