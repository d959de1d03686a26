import { type Deadline, hasPassed } from "../../board/deadline.ts";
import { type Grid, isSingle, lowestDigit, sizeOf } from "../../board/digits.ts";
import type { Geometry } from "../../board/geometry.ts";
import type { Outcome } from "../outcome.ts";

/** Looks for up to `limit` solutions. `allowed` holds a digit set for each cell, and is left as it is. */
export function searchByEngine(geometry: Geometry, allowed: Int32Array, limit: number, deadline: Deadline): Outcome {
  const effort = { guesses: 0 };
  const found = descend(geometry, allowed.slice(), new Uint8Array(allowed.length), deadline, effort);
  let solution: Grid | undefined;
  for (let count = 0; count < limit; count++) {
    const next = found.next();
    if (next.done) return { count, solution, timedOut: !next.value, ...effort };
    solution ??= next.value;
  }
  return { count: limit, solution, timedOut: false, ...effort };
}

/** Every solution, lazily. Returns whether the list is complete, which it is not when time ran out. */
export function solutionsByEngine(
  geometry: Geometry,
  allowed: Int32Array,
  deadline: Deadline,
): Generator<Grid, boolean> {
  return descend(geometry, allowed.slice(), new Uint8Array(allowed.length), deadline, { guesses: 0 });
}

function* descend(
  geometry: Geometry,
  sets: Int32Array,
  grid: Grid,
  deadline: Deadline,
  effort: { guesses: number },
): Generator<Grid, boolean> {
  while (propagate(geometry, sets, grid)) {
    let best = -1;
    for (let cell = 0; cell < sets.length; cell++) {
      if (grid[cell] === 0 && (best < 0 || sizeOf(sets[cell]) < sizeOf(sets[best]))) best = cell;
    }
    if (best < 0) {
      yield grid;
      break;
    }
    if (hasPassed(deadline)) return false;
    effort.guesses++;
    const guess = sets.slice();
    guess[best] &= -guess[best];
    sets[best] ^= guess[best];
    if (!(yield* descend(geometry, guess, grid.slice(), deadline, effort))) return false;
  }
  return true;
}

function propagate({ peers, houses, cages, allDigits }: Geometry, sets: Int32Array, grid: Grid): boolean {
  for (let changed = true; changed; ) {
    changed = false;
    for (let cell = 0; cell < sets.length; cell++) {
      if (sets[cell] === 0) return false;
      if (grid[cell] !== 0 || !isSingle(sets[cell])) continue;
      grid[cell] = lowestDigit(sets[cell]);
      for (const peer of peers[cell]) sets[peer] &= ~sets[cell];
      changed = true;
    }
    for (const { cells } of houses) {
      let once = 0;
      let twice = 0;
      for (const cell of cells) {
        twice |= once & sets[cell];
        once |= sets[cell];
      }
      if (once !== allDigits) return false;
      for (const cell of cells) {
        const hidden = sets[cell] & ~twice;
        if (hidden === 0 || hidden === sets[cell]) continue;
        sets[cell] = hidden;
        changed = true;
      }
    }
    for (const { cells, sum } of cages) {
      if (sum === undefined) continue;
      const least = cells.reduce((total, cell) => total + lowestDigit(sets[cell]), 0);
      const most = cells.reduce((total, cell) => total + 32 - Math.clz32(sets[cell]), 0);
      if (sum < least || sum > most) return false;
    }
  }
  return true;
}
