/** What follows from cells having to hold certain digits. */

import type { Leftovers } from "./leftovers.ts";
import type { State } from "./state.ts";

/**
 * A digit with one place in the house goes there. One with two or three places is confined to them, once for each of
 * those counts: the house's two words in the state remember which digits have been.
 */
export function narrowHouse(state: State, index: number): boolean {
  const { sets, model } = state;
  const cells = model.houses[index];
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let more = 0;
  let solved = 0;
  for (let at = 0; at < cells.length; at++) {
    const digits = sets[cells[at]];
    more |= thrice & digits;
    thrice |= twice & digits;
    twice |= once & digits;
    once |= digits;
    solved |= digits & (((digits & (digits - 1)) - 1) >> 31);
  }
  if (once !== model.allDigits) return false;

  const hidden = once & ~twice & ~solved;
  if (hidden !== 0) {
    for (let at = 0; at < cells.length; at++) {
      const digit = sets[cells[at]] & hidden;
      if (digit === 0) continue;
      if ((digit & (digit - 1)) !== 0) return false;
      state.narrow(cells[at], digit);
    }
    return true;
  }

  const memory = state.housesAt + 2 * index;
  const inTwo = twice & ~thrice;
  const inThree = thrice & ~more;
  let fresh = (inTwo & ~sets[memory]) | (inThree & ~sets[memory + 1]);
  sets[memory] = inTwo;
  sets[memory + 1] = inThree;
  for (; fresh !== 0; fresh &= fresh - 1) if (!state.confine(cells, fresh & -fresh)) return false;
  return true;
}

/** A digit that one half cannot hold is not in the other. */
export function narrowLeftovers(state: State, { cells }: Leftovers): boolean {
  const half = cells.length >> 1;
  let first = 0;
  let second = 0;
  for (let at = 0; at < half; at++) {
    first |= state.sets[cells[at]];
    second |= state.sets[cells[half + at]];
  }
  if (first === second) return true;
  for (let at = 0; at < cells.length; at++) if (!state.narrow(cells[at], first & second)) return false;
  return true;
}
