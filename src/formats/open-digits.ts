import { digitSet, type Grid } from "../board/digits.ts";
import type { Geometry } from "../board/geometry.ts";

/** For each blank cell, the digits that no peer holds. A filled cell has none. */
export function openDigits({ allDigits, peers }: Geometry, grid: Grid): Int32Array {
  return Int32Array.from(grid, (digit, cell) =>
    digit !== 0 ? 0 : peers[cell].reduce((open, peer) => (grid[peer] ? open & ~digitSet(grid[peer]) : open), allDigits),
  );
}
