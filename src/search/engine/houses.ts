import type { State } from "./state.ts";

/**
 * A digit with one place in the house goes there. One with two or three places is confined to them, once for each of
 * those counts: the house's two words in the state remember which digits have been.
 */
export function narrowHouse(state: State, index: number): boolean {
  const { sets, model } = state;
  const cells = state.constraints.houses[index];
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
  for (; fresh !== 0; fresh &= fresh - 1) if (!state.confine(cells, index, fresh & -fresh)) return false;
  return true;
}
