/**
 * What is known at one point of a search, in one array so that a guess can save it with one copy:
 *
 *     | a digit set a cell | two a house: see `narrowHouse` | one a stated cage: the digits that it must hold |
 *
 * Narrowing a cell wakes the constraints that watch it. Every method that narrows returns false at a contradiction.
 */

import type { DigitSet } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
import {
  type Constraints,
  type Model,
  SLOTS,
  WATCH_CAGES,
  WATCH_EQUATIONS,
  WATCH_HOUSES,
  WATCH_WORDS,
} from "./model.ts";

export class State {
  readonly model: Model;
  constraints: Constraints;
  /** The digits that ascend along the first house: see symmetry.ts. */
  readonly ordered: DigitSet;
  readonly sets: Int32Array;
  readonly housesAt: number;
  readonly cagesAt: number;
  /** The slots of the constraints that need another look. */
  wokenHouses = 0;
  wokenCages = 0;
  wokenEquations = 0;
  /** Scratch for a list of cells, such as the unsolved ones of the constraint in hand. */
  readonly open: Int32Array;
  /** Solved cells whose peers may still have their digit. */
  readonly #solved: Int32Array;
  #solvedCount = 0;

  constructor(model: Model, allowed: Int32Array, ordered: DigitSet) {
    const { cellCount, stated } = model;
    this.model = model;
    this.constraints = stated;
    this.ordered = ordered;
    this.housesAt = cellCount;
    this.cagesAt = cellCount + 2 * stated.houses.length;
    this.sets = new Int32Array(this.cagesAt + stated.cages.length);
    this.open = new Int32Array(cellCount);
    this.#solved = new Int32Array(cellCount);
    for (let cell = 0; cell < cellCount; cell++) this.#put(cell, allowed[cell]);
  }

  /** For when `constraints` has gained sums since this state was reached. */
  wakeSums(): void {
    this.wokenCages = this.wokenEquations = (1 << SLOTS) - 1;
  }

  /** Goes back to an earlier state that was fully propagated. */
  restore(saved: Int32Array): void {
    this.sets.set(saved);
    this.#solvedCount = this.wokenHouses = this.wokenCages = this.wokenEquations = 0;
  }

  /** Keeps only these digits in a cell. */
  narrow(cell: Cell, digits: DigitSet): boolean {
    const before = this.sets[cell];
    const after = before & digits;
    if (after === before) return true;
    if (after === 0) return false;
    this.#put(cell, after);
    return true;
  }

  #put(cell: Cell, digits: DigitSet): void {
    this.sets[cell] = digits;
    if ((digits & (digits - 1)) === 0) this.#solved[this.#solvedCount++] = cell;
    else this.#wake(cell);
  }

  #wake(cell: Cell): void {
    const { watchers } = this.constraints;
    this.wokenHouses |= watchers[cell * WATCH_WORDS + WATCH_HOUSES];
    this.wokenCages |= watchers[cell * WATCH_WORDS + WATCH_CAGES];
    this.wokenEquations |= watchers[cell * WATCH_WORDS + WATCH_EQUATIONS];
  }

  /** Takes each solved cell's digit from its peers. Constraints rely on this having been done before they run. */
  clearPeers(): boolean {
    return this.#solvedCount === 0 || this.#clearPeersOfSolved();
  }

  #clearPeersOfSolved(): boolean {
    const { sets } = this;
    const { peers, peerStart } = this.model;
    while (this.#solvedCount > 0) {
      const cell = this.#solved[--this.#solvedCount];
      const digit = sets[cell];
      if (digit === 0) return false;
      this.#wake(cell);
      for (let at = peerStart[cell], end = peerStart[cell + 1]; at < end; at++) {
        const digits = sets[peers[at]];
        if ((digits & digit) === 0) continue;
        if (digits === digit) return false;
        this.#put(peers[at], digits ^ digit);
      }
    }
    return true;
  }

  /**
   * One of `cells` holds `digit`, a set of one. So no cell holds it that is a peer of all its places among them, and a
   * cage that has all those places must hold it. This covers the overlaps of houses, cages and chess moves alike.
   * `group` is where `cells` stand in `Model.memberBits`: none of them needs a look.
   */
  confine(cells: Int32Array, group: number, digit: DigitSet): boolean {
    const { sets, open: places } = this;
    const { peerBits, memberBits, peerWords, cageOf } = this.model;
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      places[count] = cells[at];
      count += -(sets[cells[at]] & digit) >>> 31;
    }
    if (count < 2) return count === 1 && this.narrow(places[0], digit);

    const first = places[0] * peerWords;
    const second = places[1] * peerWords;
    const last = places[count - 1] * peerWords;
    for (let word = 0; word < peerWords; word++) {
      let common = ~memberBits[group * peerWords + word];
      common &= peerBits[first + word] & peerBits[second + word] & peerBits[last + word];
      for (let at = 2; at < count - 1; at++) common &= peerBits[places[at] * peerWords + word];
      for (; common !== 0; common &= common - 1) {
        if (!this.narrow(word * 32 + 31 - Math.clz32(common & -common), ~digit)) return false;
      }
    }

    const cage = cageOf[places[0]];
    if (cage < 0 || (sets[this.cagesAt + cage] & digit) !== 0) return true;
    for (let at = 1; at < count; at++) if (cageOf[places[at]] !== cage) return true;
    sets[this.cagesAt + cage] |= digit;
    this.wokenCages |= 1 << (cage % SLOTS);
    return true;
  }
}
