/** Clauses in one growing array, each watched through its first two literals. */

import { Watches, withRoom } from "./watches.ts";

/** `2 * v` says that variable `v` is true, and `2 * v + 1` that it is false. */
export type Literal = number;

/** Where a clause's literals start in `Clauses.words`. Its length and its glue stand just before them. */
export type Clause = number;

export const LENGTH = -1;
/** The number of guesses that a learnt clause ties together: the fewer, the more use it is. 0 for a stated clause. */
const GLUE = -2;
const HEADER = 2;

const ALWAYS_KEPT_GLUE = 3;

export class Clauses {
  words: Int32Array = new Int32Array(4096);
  readonly watches: Watches;
  #end = 0;

  constructor(variableCount: number) {
    this.watches = new Watches(2 * variableCount);
  }

  /** Takes two or more literals. */
  add(literals: ArrayLike<Literal>, glue: number): Clause {
    const clause = this.#end + HEADER;
    this.#end = clause + literals.length;
    this.words = withRoom(this.words, this.#end);
    this.words.set(literals, clause);
    this.words[clause + GLUE] = glue;
    this.words[clause + LENGTH] = literals.length;
    this.watches.add(literals[0], clause, literals[1]);
    this.watches.add(literals[1], clause, literals[0]);
    return clause;
  }

  /** Drops the less useful half of the learnt clauses. The others move, so none may be in use as a reason. */
  forgetHalf(): void {
    const words = this.words.slice(0, this.#end);
    const all: Clause[] = [];
    for (let clause = HEADER; clause < words.length; clause += words[clause + LENGTH] + HEADER) all.push(clause);
    const doubtful = all.filter((clause) => words[clause + GLUE] > ALWAYS_KEPT_GLUE);
    doubtful.sort((a, b) => words[a + GLUE] - words[b + GLUE] || b - a);
    const dropped = new Set(doubtful.slice(doubtful.length >> 1));

    this.#end = 0;
    this.watches.clear();
    for (const clause of all) {
      if (!dropped.has(clause)) this.add(words.subarray(clause, clause + words[clause + LENGTH]), words[clause + GLUE]);
    }
  }
}
