/** Depth-first search: guess a digit in a cell, and when that branch is done, go on without that candidate. */

import { type DigitSet, digitSet, type Grid, lowestDigit } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
import { Blame, likeliestDigit } from "./branching.ts";
import type { Effort } from "./effort.ts";
import { narrowByMatching } from "./matching.ts";
import { propagate } from "./propagate.ts";
import type { State } from "./state.ts";

/** An open guess, and the state just before it. */
interface Guess {
  cell: Cell;
  digit: DigitSet;
  readonly before: Int32Array;
  /** The share of the whole tree that lay below that state, if every guess halves it. */
  share: number;
}

export class Descent {
  /** It stopped for lack of patience, and can go on. */
  isStalled = false;
  readonly #state: State;
  readonly #effort: Effort;
  /** Those from `depth` on are spare, and are used again. */
  readonly #guesses: Guess[] = [];
  #depth = 0;
  #share = 1;
  #isAlive: boolean;
  #isAtSolution = false;
  /** A solution is proving hard to find, so it pays to choose digits with care. */
  #isCareful = false;
  readonly #blame: Blame;

  constructor(state: State, effort: Effort) {
    this.#state = state;
    this.#effort = effort;
    this.#isAlive = propagate(state);
    this.#blame = new Blame(state);
  }

  /** Goes on to the next solution, and says whether it got there. It gives up after `patience` dead ends. */
  advance(patience: number): boolean {
    const state = this.#state;
    this.isStalled = false;
    for (let deadEnds = 0; ; ) {
      if (this.#isAlive) {
        const cell = this.#blame.cellToGuess(state);
        if (cell < 0) break;
        this.isStalled = deadEnds >= patience;
        if (this.isStalled || !this.#effort.allowsGuess()) return false;
        this.#guess(cell, this.#isCareful ? likeliestDigit(state, cell) : state.sets[cell] & -state.sets[cell]);
      } else {
        if (this.#depth === 0) return false;
        if (!this.#isAtSolution) {
          deadEnds++;
          this.#blame.addForDeadEnd(state, this.#guesses[this.#depth - 1].before);
        }
        this.#refuteGuess();
      }
    }
    this.#isAlive = this.#isCareful = false;
    this.#isAtSolution = true;
    return true;
  }

  /** Starts by guessing its way straight to a solution, so that `advance` finds all the others, nearest first. */
  skipTo(solution: Grid): void {
    const next = (): Cell => this.#blame.cellToGuess(this.#state);
    for (let cell = next(); cell >= 0; cell = next()) this.#guess(cell, digitSet(solution[cell]));
    this.advance(0);
  }

  /** After `advance` has stopped at a solution. */
  solution(): Grid {
    const grid = new Uint8Array(this.#state.model.cellCount);
    for (let cell = 0; cell < grid.length; cell++) grid[cell] = lowestDigit(this.#state.sets[cell]);
    return grid;
  }

  /** After a stall: what is still to be searched, as problems of their own. The last is the one in hand. */
  remainder(): Int32Array[] {
    const open = this.#guesses.slice(0, this.#depth);
    return [...open.map(({ cell, digit, before }) => before.with(cell, before[cell] & ~digit)), this.#state.sets];
  }

  /** After a stall: a rough share of the tree that is done. */
  progress(): number {
    return this.#guesses.slice(0, this.#depth).reduce((done, { share }) => done - share / 2, 1 - this.#share);
  }

  /** Before any solution: takes back every guess and keeps the blame. */
  restart(): void {
    if (this.#depth > 0) this.#state.restore(this.#guesses[0].before);
    this.#depth = 0;
    this.#share = 1;
    this.#isCareful = true;
    this.#state.wakeSums();
    this.#isAlive = propagate(this.#state);
  }

  /** After a restart: applies the counting arguments too. False if no solution is left. */
  tryMatching(): boolean {
    this.#isAlive &&= narrowByMatching(this.#state);
    return this.#isAlive;
  }

  digitSets(): Int32Array {
    return this.#state.sets.slice(0, this.#state.model.cellCount);
  }

  /** After a stall: brings in the rule of 45. */
  useDerived(): void {
    this.#state.constraints = this.#state.model.derived();
    this.#blame.addForSums(this.#state);
  }

  #guess(cell: Cell, digit: DigitSet): void {
    const state = this.#state;
    this.#guesses[this.#depth] ??= { cell, digit, before: state.sets.slice(), share: 0.5 };
    const guess = this.#guesses[this.#depth++];
    guess.cell = cell;
    guess.digit = digit;
    guess.before.set(state.sets);
    guess.share = this.#share;
    this.#share /= 2;
    this.#isAlive = state.narrow(cell, digit) && propagate(state);
  }

  #refuteGuess(): void {
    const state = this.#state;
    const { cell, digit, before, share } = this.#guesses[--this.#depth];
    state.restore(before);
    this.#share = share / 2;
    this.#isAtSolution = false;
    this.#isAlive = state.narrow(cell, ~digit) && propagate(state);
  }
}
