/**
 * Where to guess. Each dead end shares out some blame among the cells that were solved on the way into it, later dead
 * ends weigh more, and the cell with the most blame for the fewest digits is guessed next. So the search goes straight
 * to the trouble, instead of meeting it again under every guess that has nothing to do with it.
 */

import { type DigitSet, sizeOf } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
import type { State } from "./state.ts";

const GROWTH = 1.005;
const CEILING = 1e100;

export class Blame {
  readonly #amounts: Float64Array;
  #unit = 1;

  constructor(state: State) {
    this.#amounts = new Float64Array(state.model.cellCount).fill(1);
    this.addForSums(state);
  }

  /** While dead ends have told little, the cells of short sums are the best bet. */
  addForSums({ constraints }: State): void {
    for (const { cells } of [...constraints.cages, ...constraints.equations]) {
      for (let at = 0; at < cells.length; at++) this.#amounts[cells[at]] += (4 * this.#unit) / cells.length;
    }
  }

  addForDeadEnd({ sets, open: solved }: State, before: Int32Array): void {
    const amounts = this.#amounts;
    let count = 0;
    for (let cell = 0; cell < amounts.length; cell++) {
      solved[count] = cell;
      count += Number((sets[cell] & (sets[cell] - 1)) === 0) & Number(sets[cell] !== before[cell]);
    }
    for (let at = 0; at < count; at++) amounts[solved[at]] += this.#unit / count;
    this.#unit *= GROWTH;
    if (this.#unit < CEILING) return;
    for (let cell = 0; cell < amounts.length; cell++) amounts[cell] = (amounts[cell] + 1) / CEILING;
    this.#unit /= CEILING;
  }

  /** -1 if all cells are solved. */
  cellToGuess({ sets }: State): Cell {
    const amounts = this.#amounts;
    let best = -1;
    let bestScore = -1;
    for (let cell = 0; cell < amounts.length; cell++) {
      const digits = sets[cell];
      if ((digits & (digits - 1)) === 0) continue;
      const count = sizeOf(digits);
      const score = amounts[cell] / (count * count);
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
    return best;
  }
}

/** The digit for which the cell's houses have the least room elsewhere, as a set of one. */
export function likeliestDigit({ sets, model }: State, cell: Cell): DigitSet {
  let best = 0;
  let leastRoom = Infinity;
  for (let rest = sets[cell]; rest !== 0; rest &= rest - 1) {
    const digit = rest & -rest;
    let room = 1;
    for (const house of model.geometry.housesOf[cell]) {
      let inHouse = 0;
      for (const other of house.cells) if ((sets[other] & digit) !== 0) inHouse += 1 / sizeOf(sets[other]);
      room *= inHouse;
    }
    if (room >= leastRoom) continue;
    best = digit;
    leastRoom = room;
  }
  return best;
}
