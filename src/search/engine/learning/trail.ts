/** The literals that are true so far, in order, each with its reason; and unit propagation, which extends them. */

import { type Clause, Clauses, LENGTH, type Literal } from "./clauses.ts";

/** Pairs of variables that are not both true. Those of `v` are `rivals[start[v]]` up to `rivals[start[v + 1]]`. */
export interface Exclusions {
  readonly rivals: Int32Array;
  readonly start: Int32Array;
}

/** A clause, `GUESSED`, or `~v` for a variable that is false because its rival `v` is true. */
export type Reason = number;
export const GUESSED = 0;

export const TRUE = 1;
export const FALSE = -1;

export class Trail {
  readonly clauses: Clauses;
  /** For each literal: `TRUE`, `FALSE` or 0. */
  readonly values: Int8Array;
  /** For each variable that has a value: how many guesses were open when it got it, and why it did. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  readonly literals: Int32Array;
  length = 0;
  /** For each variable, the literal that was true when it last had a value; at first, the positive one. */
  readonly lastLiterals: Int32Array;
  /** The length of the trail before each open guess. */
  readonly guessesAt: number[] = [];
  readonly #exclusions: Exclusions;
  #propagated = 0;

  constructor(exclusions: Exclusions) {
    const variableCount = exclusions.start.length - 1;
    this.#exclusions = exclusions;
    this.clauses = new Clauses(variableCount);
    this.values = new Int8Array(2 * variableCount);
    this.levels = new Int32Array(variableCount);
    this.reasons = new Int32Array(variableCount);
    this.literals = new Int32Array(variableCount);
    this.lastLiterals = this.literals.map((_, variable) => 2 * variable);
  }

  assign(literal: Literal, reason: Reason): void {
    this.values[literal] = TRUE;
    this.values[literal ^ 1] = FALSE;
    this.levels[literal >> 1] = this.guessesAt.length;
    this.reasons[literal >> 1] = reason;
    this.literals[this.length++] = literal;
  }

  guess(literal: Literal): void {
    this.guessesAt.push(this.length);
    this.assign(literal, GUESSED);
  }

  /** Takes back all but the first `level` guesses. */
  backtrack(level: number): void {
    if (level >= this.guessesAt.length) return;
    const { values, literals, lastLiterals } = this;
    const length = this.guessesAt[level];
    for (let at = length; at < this.length; at++) values[literals[at]] = values[literals[at] ^ 1] = 0;
    // What followed from the last guess ended in a conflict, and is not worth going back to.
    for (let at = length, end = this.guessesAt[this.guessesAt.length - 1]; at < end; at++)
      lastLiterals[literals[at] >> 1] = literals[at];
    this.length = this.#propagated = length;
    this.guessesAt.length = level;
  }

  /** Returns the literals of a clause that has become false, if one does. */
  propagate(): ArrayLike<Literal> | undefined {
    const { values } = this;
    const { rivals, start } = this.#exclusions;
    while (this.#propagated < this.length) {
      const literal = this.literals[this.#propagated++];
      if ((literal & 1) === 0) {
        const variable = literal >> 1;
        for (let at = start[variable], end = start[variable + 1]; at < end; at++) {
          const excluded = 2 * rivals[at] + 1;
          if (values[excluded] === 0) this.assign(excluded, ~variable);
          else if (values[excluded] === FALSE) return Int32Array.of(excluded, literal ^ 1);
        }
      }
      const broken = this.#visitWatchers(literal ^ 1);
      if (broken !== undefined) return this.clauses.words.slice(broken, broken + this.clauses.words[broken + LENGTH]);
    }
    return undefined;
  }

  /** Each clause that watches a false literal finds another to watch, or has one left, which must be true. */
  #visitWatchers(lost: Literal): Clause | undefined {
    const { values } = this;
    const { words, watches } = this.clauses;
    const start = watches.starts[lost];
    let { entries } = watches;
    for (let at = watches.ends[lost] - 2; at >= start; at -= 2) {
      if (values[entries[at + 1]] === TRUE) continue;
      const clause = entries[at];
      const other = words[clause] ^ words[clause + 1] ^ lost;
      entries[at + 1] = other;
      if (values[other] === TRUE) continue;
      words[clause] = other;
      words[clause + 1] = lost;

      const end = clause + words[clause + LENGTH];
      let spare = clause + 2;
      while (spare < end && values[words[spare]] === FALSE) spare++;
      if (spare < end) {
        words[clause + 1] = words[spare];
        words[spare] = lost;
        watches.add(words[clause + 1], clause, other);
        entries = watches.entries;
        const last = watches.ends[lost] - 2;
        entries[at] = entries[last];
        entries[at + 1] = entries[last + 1];
        watches.ends[lost] = last;
      } else if (values[other] === FALSE) return clause;
      else this.assign(other, clause);
    }
    return undefined;
  }
}
