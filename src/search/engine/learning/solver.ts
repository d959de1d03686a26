/**
 * Conflict-driven clause learning (Marques-Silva and Sakallah; Moskewicz and others). A dead end is traced back through
 * the reasons on the trail to a clause that forbids its cause, so that the same cause is never met again. It guesses
 * the variables that took part in recent dead ends, and restarts often, since what it has learnt is not lost.
 */

import type { Effort } from "../effort.ts";
import { LENGTH, type Literal } from "./clauses.ts";
import { type Exclusions, FALSE, GUESSED, TRUE, Trail } from "./trail.ts";

const RESTART_UNIT = 200;
const FIRST_FORGETTING = 1000;
const FORGETTING_STEP = 300;
const ACTIVITY_GROWTH = 1.03;
const ACTIVITY_CEILING = 1e100;
const DEEPEST_IMPLICATION = 30;

export class Solver {
  readonly #trail: Trail;
  readonly #activity: Float64Array;
  #activityUnit = 1;
  /** For each variable, the last conflict that it was seen in; negated if it cannot be left out of that clause. */
  readonly #seenIn: Int32Array;
  #conflicts = 0;
  #isImpossible = false;

  /** `activity` says which variables to guess before any dead end; its values are below 1. */
  constructor(exclusions: Exclusions, activity: Float64Array) {
    this.#trail = new Trail(exclusions);
    this.#activity = activity;
    this.#seenIn = new Int32Array(activity.length);
  }

  /** At least one of these different literals is true. */
  require(literals: readonly Literal[]): void {
    const trail = this.#trail;
    trail.backtrack(0);
    const open = literals.filter((literal) => trail.values[literal] !== FALSE);
    if (open.length > 1) trail.clauses.add(open, 0);
    else if (open.length === 0) this.#isImpossible = true;
    else if (trail.values[open[0]] !== TRUE) trail.assign(open[0], GUESSED);
  }

  /** After a solution: whether a variable is true in it. */
  isTrue(variable: number): boolean {
    return this.#trail.values[2 * variable] === TRUE;
  }

  /** After a solution: forbids it, by forbidding the guesses that led to it. */
  excludeSolution(): void {
    const { guessesAt, literals } = this.#trail;
    this.require(guessesAt.map((at) => literals[at] ^ 1));
  }

  /** Whether a solution was found. If not, there is none, or the effort is spent. */
  solve(effort: Effort): boolean {
    const trail = this.#trail;
    let restarts = 0;
    let restartAt = this.#conflicts + RESTART_UNIT;
    let forgettingGap = FIRST_FORGETTING;
    let forgetAt = this.#conflicts + forgettingGap;
    while (!this.#isImpossible) {
      const conflict = trail.propagate();
      if (conflict !== undefined) {
        if (trail.guessesAt.length === 0) this.#isImpossible = true;
        else this.#learnFrom(conflict);
        continue;
      }
      if (this.#conflicts >= restartAt) {
        trail.backtrack(0);
        restartAt = this.#conflicts + RESTART_UNIT * luby(++restarts + 1);
        if (this.#conflicts >= forgetAt) {
          trail.clauses.forgetHalf();
          forgettingGap += FORGETTING_STEP;
          forgetAt = this.#conflicts + forgettingGap;
        }
      }
      const variable = this.#mostActive();
      if (variable < 0) return true;
      if (!effort.allowsGuess()) break;
      trail.guess(trail.lastLiterals[variable]);
    }
    return false;
  }

  #mostActive(): number {
    const { values } = this.#trail;
    const activity = this.#activity;
    let best = -1;
    let bestActivity = -1;
    for (let variable = 0; variable < activity.length; variable++) {
      if (activity[variable] <= bestActivity || values[2 * variable] !== 0) continue;
      best = variable;
      bestActivity = activity[variable];
    }
    return best;
  }

  /** Learns a clause with one literal from the latest guess, goes back to where it first applies, and applies it. */
  #learnFrom(conflict: ArrayLike<Literal>): void {
    const trail = this.#trail;
    const { levels } = trail;
    this.#conflicts++;
    const [flipped, causes] = this.#traceBack(conflict);
    const needed = causes.filter((literal) => !this.#isImplied(literal >> 1, 0));
    for (const literal of needed) this.#encourageReason(literal >> 1);
    needed.sort((a, b) => levels[b >> 1] - levels[a >> 1]);
    let glue = 1;
    for (let at = 0; at < needed.length; at++)
      if (at === 0 || levels[needed[at] >> 1] !== levels[needed[at - 1] >> 1]) glue++;
    trail.backtrack(needed.length === 0 ? 0 : levels[needed[0] >> 1]);
    trail.assign(flipped, needed.length === 0 ? GUESSED : trail.clauses.add([flipped, ...needed], glue));

    this.#activityUnit *= ACTIVITY_GROWTH;
    if (this.#activityUnit < ACTIVITY_CEILING) return;
    for (let variable = 0; variable < levels.length; variable++) this.#activity[variable] /= ACTIVITY_CEILING;
    this.#activityUnit /= ACTIVITY_CEILING;
  }

  /** What lies just behind a learnt clause is worth guessing too, though less. */
  #encourageReason(variable: number): void {
    const { reasons, clauses } = this.#trail;
    const reason = reasons[variable];
    if (reason <= GUESSED) return;
    for (let word = reason + 1; word < reason + clauses.words[reason + LENGTH]; word++) {
      const cause = clauses.words[word] >> 1;
      this.#activity[reasons[cause] < 0 ? ~reasons[cause] : cause] += this.#activityUnit / 2;
    }
  }

  /** Replaces false literals of the latest level by their reasons until one is left. Gives it, and the earlier ones. */
  #traceBack(conflict: ArrayLike<Literal>): [Literal, Literal[]] {
    const { levels, reasons, literals, guessesAt, clauses } = this.#trail;
    const seenIn = this.#seenIn;
    const causes: Literal[] = [];
    let latestCount = 0;
    const blame = (literal: Literal): void => {
      const variable = literal >> 1;
      if (seenIn[variable] === this.#conflicts || levels[variable] === 0) return;
      // Many earlier eliminations stem from one placement, which stands for them all in a shorter clause.
      if (levels[variable] < guessesAt.length && reasons[variable] < 0) {
        blame(2 * ~reasons[variable] + 1);
        return;
      }
      seenIn[variable] = this.#conflicts;
      this.#activity[variable] += this.#activityUnit;
      if (levels[variable] === guessesAt.length) latestCount++;
      else causes.push(literal);
    };
    for (let at = 0; at < conflict.length; at++) blame(conflict[at]);
    for (let at = this.#trail.length - 1; ; at--) {
      if (seenIn[literals[at] >> 1] !== this.#conflicts) continue;
      if (--latestCount === 0) return [literals[at] ^ 1, causes];
      const reason = reasons[literals[at] >> 1];
      if (reason < 0) blame(2 * ~reason + 1);
      else
        for (let word = reason + 1; word < reason + clauses.words[reason + LENGTH]; word++) blame(clauses.words[word]);
    }
  }

  /** Whether a variable's value follows from others in the clause being learnt, so that the clause can omit it. */
  #isImplied(variable: number, depth: number): boolean {
    const { levels, reasons, clauses } = this.#trail;
    const seenIn = this.#seenIn;
    if (depth > 0 && (levels[variable] === 0 || seenIn[variable] === this.#conflicts)) return true;
    const reason = reasons[variable];
    if (reason === GUESSED || seenIn[variable] === -this.#conflicts || depth > DEEPEST_IMPLICATION) return false;
    let isImplied = reason > 0 || this.#isImplied(~reason, depth + 1);
    const end = reason > 0 ? reason + clauses.words[reason + LENGTH] : reason;
    for (let word = reason + 1; isImplied && word < end; word++)
      isImplied = this.#isImplied(clauses.words[word] >> 1, depth + 1);
    if (depth > 0) seenIn[variable] = isImplied ? this.#conflicts : -this.#conflicts;
    return isImplied;
  }
}

/** Term `n`, from 1, of Luby's sequence 1, 1, 2, 1, 1, 2, 4, …, which suits restarts when nothing is known. */
function luby(n: number): number {
  const power = 1 << (31 - Math.clz32(n));
  return n === 2 * power - 1 ? power : luby(n - power + 1);
}
