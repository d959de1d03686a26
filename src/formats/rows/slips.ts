/**
 * A grid that lost or gained a row can still come to the right height, by a margin, a header or a row of the next grid.
 * It then shows in the givens: one wrong given makes one digit clash, and rows out of place make several.
 */

import { clashingSymbols } from "../sizes.ts";
import { isLabelRow } from "./labels.ts";

type Rows = readonly (readonly string[])[];

function clashesIn(rows: Rows, size: number, box?: null): number {
  return clashingSymbols(([] as string[]).concat(...rows), size, box).size;
}

/** Whether several digits clash, and only because of a header, a doubled row, or rows in the wrong boxes. */
export function areOutOfPlace(rows: Rows): boolean {
  const size = rows.length;
  if (clashesIn(rows, size) < 2 || rows.slice(1).some(isLabelRow)) return false;
  const own = rows.filter((row, at) => (at === 0 ? !isLabelRow(row) : row.join() !== rows[at - 1].join()));
  return clashesIn(own, size, null) === 0;
}

/** With nothing between grids, the first has a row too few or too many if only that makes the second sound. */
export function heightBeforeNext(rows: Rows, size: number, lacksRow: boolean): number {
  if (rows.some((row) => row.length !== size)) return size;
  const clashesAt = (top: number): number => clashesIn(rows.slice(top, top + size), size);
  const faultsOfNext = clashesAt(size);
  const isSuspect = (lacksRow && clashesAt(0) > 0) || (faultsOfNext > 0 && faultsOfNext + clashesAt(0) > 1);
  if (!isSuspect) return size;
  const isSound = (top: number): boolean => top + size <= rows.length && clashesAt(top) === 0;
  return [size - 1, size + 1].find(isSound) ?? size;
}
