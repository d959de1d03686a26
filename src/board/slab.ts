/**
 * Zeroed arrays for one grid, cut from a common slab. A typed array with memory of its own takes longer to make than
 * an easy puzzle takes to solve. No part of a slab is handed out twice; it is freed with the last of its arrays.
 */

import type { Grid } from "./digits.ts";

const SLAB_BYTES = 1 << 15;

let slab: ArrayBuffer | undefined;
let used = 0;

function cut<T>(
  Kind: { new (slab: ArrayBuffer, start: number, length: number): T; BYTES_PER_ELEMENT: number },
  length: number,
): T {
  // Whole words, so that the next array is aligned whatever its kind.
  const bytes = Math.ceil((length * Kind.BYTES_PER_ELEMENT) / 4) * 4;
  if (slab === undefined || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new Kind(slab, used - bytes, length);
}

export function newGrid(cellCount: number): Grid {
  return cut<Grid>(Uint8Array, cellCount);
}

export function newDigitSets(cellCount: number): Int32Array {
  return cut<Int32Array>(Int32Array, cellCount);
}
