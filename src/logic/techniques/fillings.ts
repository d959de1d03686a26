/** The ways to fill a few cells so that they make a sum: the search behind all the techniques for killers. */

import { type Digit, type DigitSet, digitSet, lowestDigit } from "../../board/digits.ts";
import type { CandidateName, Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";

/** The digits of the empty cells `plus`, less those of `minus`, make `sum`. */
export interface Sum {
  readonly plus: readonly Cell[];
  readonly minus: readonly Cell[];
  readonly sum: number;
}

/** A sum that takes more tries than this is beyond a person, and nothing is concluded from it. */
const MOST_TRIES = 20_000;

export class Fillings {
  readonly #board: Board;
  readonly #cells: readonly Cell[];
  readonly #plusCount: number;
  readonly #sum: number;
  /** The fillings met so far, which answer most questions without a search. */
  readonly #known: Digit[][] = [];
  /** Where all the cells differ and count alike, the set of digits used says all about a partial filling. */
  readonly #isCageLike: boolean;

  // The state of one search.
  #allowed: DigitSet[] = [];
  readonly #chosen: Digit[];
  /** Bounds on what the cells from each index onwards can add. */
  readonly #least: number[];
  readonly #most: number[];
  readonly #deadEnds = new Set<DigitSet>();
  #tries = 0;

  constructor(board: Board, sum: Sum) {
    this.#board = board;
    this.#cells = [...sum.plus, ...sum.minus];
    this.#plusCount = sum.plus.length;
    this.#sum = sum.sum;
    this.#isCageLike = isCageLike(board, sum);
    this.#chosen = this.#cells.map(() => 0);
    this.#least = [...this.#chosen, 0];
    this.#most = [...this.#chosen, 0];
  }

  /** The candidates of the sum's own cells that no filling uses. */
  unused(): CandidateName[] {
    const names: CandidateName[] = [];
    for (const cell of this.#cells) {
      for (let rest = this.#board.candidates[cell]; rest !== 0; rest &= rest - 1) {
        if (!this.allows(cell, lowestDigit(rest))) names.push(this.#board.nameOf(cell, lowestDigit(rest)));
      }
    }
    return names;
  }

  /** Whether some filling goes with a digit in a cell, which may be one of the sum's or any other. */
  allows(cell: Cell, digit: Digit): boolean {
    const board = this.#board;
    const bit = digitSet(digit);
    const allowed = this.#cells.map((own) =>
      own === cell ? bit : board.candidates[own] & (board.sees(own, cell) ? ~bit : -1),
    );
    if (this.#known.some((filling) => filling.every((own, index) => allowed[index] & digitSet(own)))) return true;

    this.#allowed = allowed;
    for (let index = allowed.length - 1; index >= 0; index--) {
      const lowest = lowestDigit(allowed[index]);
      const highest = 32 - Math.clz32(allowed[index]);
      this.#least[index] = this.#least[index + 1] + (index < this.#plusCount ? lowest : -highest);
      this.#most[index] = this.#most[index + 1] + (index < this.#plusCount ? highest : -lowest);
    }
    this.#deadEnds.clear();
    this.#tries = 0;
    if (!this.#fill(0, this.#sum, 0)) return this.#tries > MOST_TRIES;
    this.#known.push([...this.#chosen]);
    return true;
  }

  #fill(index: number, needed: number, used: DigitSet): boolean {
    if (needed < this.#least[index] || needed > this.#most[index]) return false;
    if (index === this.#cells.length) return true;
    if (this.#deadEnds.has(used) || ++this.#tries > MOST_TRIES) return false;
    let digits = this.#allowed[index];
    for (let earlier = 0; earlier < index; earlier++) {
      if (this.#board.sees(this.#cells[earlier], this.#cells[index])) digits &= ~digitSet(this.#chosen[earlier]);
    }
    for (; digits !== 0; digits &= digits - 1) {
      const digit = lowestDigit(digits);
      this.#chosen[index] = digit;
      const rest = index < this.#plusCount ? needed - digit : needed + digit;
      if (this.#fill(index + 1, rest, used | digitSet(digit))) return true;
    }
    if (this.#isCageLike) this.#deadEnds.add(used);
    return false;
  }
}

export function isCageLike(board: Board, { plus, minus }: Sum): boolean {
  if (plus.length > 0 && minus.length > 0) return false;
  const cells = plus.length > 0 ? plus : minus;
  return cells.every((a) => cells.every((b) => a === b || board.sees(a, b)));
}
