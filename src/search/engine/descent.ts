/**
 * Depth-first search: guess a cell's lowest digit, and when that branch is done, go on without the digit.
 *
 * It branches where the trouble is. Each dead end shares out some blame among the cells that were solved on the way
 * into it, later dead ends weigh more, and the cell with the most blame for the fewest digits is guessed next.
 */

import { type DigitSet, digitSet, type Grid, lowestDigit, sizeOf } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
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

const BLAME_GROWTH = 1.005;
const BLAME_CEILING = 1e100;

export class Descent {
  /** It stopped for lack of patience, and can go on. */
  isStalled = false;
  readonly #state: State;
  readonly #effort: Effort;
  /** Those from `depth` on are spare. */
  readonly #guesses: Guess[] = [];
  #depth = 0;
  #share = 1;
  #isAlive: boolean;
  #isAtSolution = false;
  readonly #blame: Float64Array;
  #blameUnit = 1;

  constructor(state: State, effort: Effort) {
    this.#state = state;
    this.#effort = effort;
    this.#isAlive = propagate(state);
    this.#blame = new Float64Array(state.model.cellCount).fill(1);
    this.#blameSums();
  }

  /** Goes on to the next solution, and says whether it got there. It gives up after `patience` dead ends. */
  advance(patience: number): boolean {
    this.isStalled = false;
    for (let deadEnds = 0; ; ) {
      if (this.#isAlive) {
        const cell = this.#mostBlamed();
        if (cell < 0) break;
        this.isStalled = deadEnds >= patience;
        if (this.isStalled || !this.#effort.allowsGuess()) return false;
        this.#guess(cell, this.#state.sets[cell] & -this.#state.sets[cell]);
      } else {
        if (this.#depth === 0) return false;
        if (!this.#isAtSolution) {
          deadEnds++;
          this.#shareBlame();
        }
        this.#refuteGuess();
      }
    }
    this.#isAlive = false;
    this.#isAtSolution = true;
    return true;
  }

  /** Starts by guessing its way straight to a solution, so that `advance` finds all the others, nearest first. */
  skipTo(solution: Grid): void {
    for (let cell = this.#mostBlamed(); cell >= 0; cell = this.#mostBlamed())
      this.#guess(cell, digitSet(solution[cell]));
    this.advance(0);
  }

  /** After `advance` has stopped at a solution. */
  solution(): Grid {
    const grid = new Uint8Array(this.#blame.length);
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
    this.#blameSums();
  }

  /** While dead ends have told little, the cells of short sums are the best bet. */
  #blameSums(): void {
    const { cages, equations } = this.#state.constraints;
    for (const { cells } of [...cages, ...equations]) {
      for (let at = 0; at < cells.length; at++) this.#blame[cells[at]] += (4 * this.#blameUnit) / cells.length;
    }
  }

  #guess(cell: Cell, digit: DigitSet): void {
    const state = this.#state;
    if (this.#depth === this.#guesses.length)
      this.#guesses.push({ cell, digit, before: state.sets.slice(), share: 0.5 });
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

  /** -1 if all cells are solved. */
  #mostBlamed(): Cell {
    const { sets } = this.#state;
    const blame = this.#blame;
    let best = -1;
    let bestScore = -1;
    for (let cell = 0; cell < blame.length; cell++) {
      const digits = sets[cell];
      if ((digits & (digits - 1)) === 0) continue;
      const count = sizeOf(digits);
      const score = blame[cell] / (count * count);
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
    return best;
  }

  #shareBlame(): void {
    const { before } = this.#guesses[this.#depth - 1];
    const { sets, open: solved } = this.#state;
    const blame = this.#blame;
    let count = 0;
    for (let cell = 0; cell < blame.length; cell++) {
      solved[count] = cell;
      count += Number((sets[cell] & (sets[cell] - 1)) === 0) & Number(sets[cell] !== before[cell]);
    }
    for (let at = 0; at < count; at++) blame[solved[at]] += this.#blameUnit / count;
    this.#blameUnit *= BLAME_GROWTH;
    if (this.#blameUnit < BLAME_CEILING) return;
    for (let cell = 0; cell < blame.length; cell++) blame[cell] = blame[cell] / BLAME_CEILING + 1e-200;
    this.#blameUnit /= BLAME_CEILING;
  }
}
