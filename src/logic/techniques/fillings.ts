/** The ways to fill a few cells so that they make a sum: the search behind all the techniques for killers. */

import { type Digit, type DigitSet, digitSet, lowestDigit } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";

/** A sum that takes more tries than this is beyond a person, and nothing is concluded from it. */
const MOST_TRIES = 20_000;

/** Answers are remembered under a hash of this many bits, the newer replacing the older. */
const MEMORY_BITS = 12;
const HASH_FACTOR = 0x9e3779b1;

interface Answer {
  readonly candidates: readonly DigitSet[];
  readonly unused: readonly DigitSet[] | undefined;
}

/** The digits of the empty cells `plus`, less those of `minus`, make `sum`. It serves every board of its geometry. */
export class Sum {
  readonly plus: readonly Cell[];
  readonly minus: readonly Cell[];
  readonly sum: number;
  /** `plus`, then `minus`. */
  readonly cells: readonly Cell[];
  /** All the cells differ and count alike, so the set of digits used says all about a partial filling. */
  readonly isCageLike: boolean;
  /** For each cell, the indexes of its peers among those before it. */
  readonly #earlierPeers: readonly (readonly number[])[];
  /** The trials of a forcing chain ask about the same candidates over and over. */
  readonly #memory = new Map<number, Answer>();

  // The state of one search. `least` and `most` bound what the cells from each index onwards can add.
  readonly #allowed: DigitSet[];
  readonly #chosen: DigitSet[];
  readonly #least: number[];
  readonly #most: number[];
  readonly #deadEnds = new Set<DigitSet>();
  #tries = 0;

  constructor(board: Board, plus: readonly Cell[], minus: readonly Cell[], sum: number) {
    const cells = [...plus, ...minus];
    this.plus = plus;
    this.minus = minus;
    this.sum = sum;
    this.cells = cells;
    this.#earlierPeers = cells.map((cell, index) =>
      [...cells.keys()].filter((earlier) => earlier < index && board.sees(cells[earlier], cell)),
    );
    const allDiffer = this.#earlierPeers.every((peers, index) => peers.length === index);
    this.isCageLike = allDiffer && (plus.length === 0 || minus.length === 0);
    this.#allowed = cells.map(() => 0);
    this.#chosen = cells.map(() => 0);
    this.#least = [...this.#chosen, 0];
    this.#most = [...this.#chosen, 0];
  }

  /** For each cell, those of its candidates that no filling uses. Undefined where every candidate is used. */
  unusedDigits(board: Board): readonly DigitSet[] | undefined {
    const { cells } = this;
    let hash = 0;
    for (const cell of cells) hash = Math.imul(hash ^ board.candidates[cell], HASH_FACTOR);
    const slot = hash >>> (32 - MEMORY_BITS);
    let known = this.#memory.get(slot);
    for (let index = 0; known !== undefined && index < cells.length; index++) {
      if (known.candidates[index] !== board.candidates[cells[index]]) known = undefined;
    }
    if (known === undefined) {
      const candidates = cells.map((cell) => board.candidates[cell]);
      const unused = this.#findUsable(board).map((usable, index) => candidates[index] & ~usable);
      known = { candidates, unused: unused.some(Boolean) ? unused : undefined };
      this.#memory.set(slot, known);
    }
    return known.unused;
  }

  #findUsable(board: Board): DigitSet[] {
    const { cells } = this;
    const usable = cells.map(() => 0);
    for (let index = 0; index < cells.length; index++) {
      for (let rest = board.candidates[cells[index]]; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        if ((usable[index] & bit) !== 0 || !this.allows(board, cells[index], lowestDigit(bit))) continue;
        usable[index] |= bit;
        // The filling that was found speaks for a candidate of every other cell too.
        if (this.#tries <= MOST_TRIES)
          for (let other = index; other < cells.length; other++) usable[other] |= this.#chosen[other];
      }
    }
    return usable;
  }

  /** Whether some filling goes with a digit in a cell, which may be one of the sum's or any other. */
  allows(board: Board, cell: Cell, digit: Digit): boolean {
    const bit = digitSet(digit);
    for (let index = this.cells.length - 1; index >= 0; index--) {
      const own = this.cells[index];
      const allowed = own === cell ? bit : board.candidates[own] & (board.sees(own, cell) ? ~bit : -1);
      if (allowed === 0) return false;
      const lowest = lowestDigit(allowed);
      const highest = 32 - Math.clz32(allowed);
      this.#allowed[index] = allowed;
      this.#least[index] = this.#least[index + 1] + (index < this.plus.length ? lowest : -highest);
      this.#most[index] = this.#most[index + 1] + (index < this.plus.length ? highest : -lowest);
    }
    if (this.#deadEnds.size > 0) this.#deadEnds.clear();
    this.#tries = 0;
    return this.#fill(0, this.sum, 0) || this.#tries > MOST_TRIES;
  }

  #fill(index: number, needed: number, used: DigitSet): boolean {
    if (needed < this.#least[index] || needed > this.#most[index]) return false;
    if (index === this.cells.length) return true;
    // With few cells to go, trying them is quicker than looking them up.
    const isWorthNoting = this.isCageLike && index >= 2 && this.cells.length - index > 2;
    if ((isWorthNoting && this.#deadEnds.has(used)) || ++this.#tries > MOST_TRIES) return false;
    let digits = this.#allowed[index];
    for (const earlier of this.#earlierPeers[index]) digits &= ~this.#chosen[earlier];
    const sign = index < this.plus.length ? 1 : -1;
    for (; digits !== 0; digits &= digits - 1) {
      const bit = digits & -digits;
      this.#chosen[index] = bit;
      if (this.#fill(index + 1, needed - sign * lowestDigit(bit), used | bit)) return true;
    }
    if (isWorthNoting) this.#deadEnds.add(used);
    return false;
  }
}

/** For sums, which change only when a cell is filled: keeps what `make` gave for a puzzle until then. */
export function perGrid<Table>(make: (board: Board) => Table): (board: Board) => Table {
  const latest = new WeakMap<Board["position"], { digits: Int32Array; table: Table }>();
  return (board) => {
    let kept = latest.get(board.position);
    if (!kept?.digits.every((digit, cell) => digit === board.digits[cell])) {
      kept = { digits: board.digits.slice(), table: make(board) };
      latest.set(board.position, kept);
    }
    return kept.table;
  };
}
