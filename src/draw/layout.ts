/** Where cells and candidates lie in a figure. */

import { type Digit, type DigitSet, digitSet, sizeOf } from "../board/digits.ts";
import type { Geometry } from "../board/geometry.ts";
import type { Cell } from "../board/names.ts";
import type { Point } from "./figure.ts";

/** The side of a cell. */
export const CELL = 100;

/** The largest grid in which each digit keeps one place in every cell. Beyond it, that would be too small to read. */
const LARGEST_FIXED = 9;

export function centreOf({ size }: Geometry, cell: Cell): Point {
  return { x: ((cell % size) + 0.5) * CELL, y: (Math.floor(cell / size) + 0.5) * CELL };
}

export interface Spot extends Point {
  /** The distance to the next candidate. */
  readonly pitch: number;
}

/** The place of one candidate among those that its cell shows. */
export function spotOf(geometry: Geometry, cell: Cell, digit: Digit, shown: DigitSet): Spot {
  const slots = geometry.size <= LARGEST_FIXED ? geometry.allDigits : shown | digitSet(digit);
  const slot = sizeOf(slots & (digitSet(digit) - 1));
  const columns = Math.max(2, Math.ceil(Math.sqrt(sizeOf(slots))));
  const rows = Math.ceil(sizeOf(slots) / columns);
  // A cage takes the rim of its cells for its outline, and the top for its sum.
  const [width, height, drop] = geometry.cages.length > 0 ? [76, 64, 9] : [90, 90, 0];
  const [across, down] = [width / columns, height / Math.max(rows, 2)];
  const centre = centreOf(geometry, cell);
  return {
    x: centre.x + ((slot % columns) - (columns - 1) / 2) * across,
    y: centre.y + drop + (Math.floor(slot / columns) - (rows - 1) / 2) * down,
    pitch: Math.min(across, down * 1.1, 40),
  };
}
