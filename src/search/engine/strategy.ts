/**
 * Which search runs when. Descent costs nothing to set up and lists solutions quickly, so it goes first. Where it meets
 * many dead ends and no solution, clause learning takes over, and hands back once it has shown that there are several.
 */

import { digitSet, type Grid } from "../../board/digits.ts";
import { Descent } from "./descent.ts";
import type { Effort } from "./effort.ts";
import { Encoding } from "./learning/encoding.ts";
import type { Model } from "./model.ts";

/** A solution that has been found. Counting needs no grid, so it is made only if asked for, before the next find. */
export interface Find {
  solution(): Grid;
}

/** A part of the search space. Parts share no solution. */
interface Part {
  readonly allowed: Int32Array;
  /** One of its solutions, which has been given already. */
  readonly known?: Grid;
}

/** Dead ends in a row. */
const PATIENCE = 100;

/** With sums, a descent restarts when it has been through less than this share of its tree. */
const HOPELESS_PROGRESS = 0.02;

export function* finds(model: Model, allowed: Int32Array, effort: Effort, patience = PATIENCE): Generator<Find> {
  if (model.cages.length > 0) return yield* findsWithSums(model, allowed, effort, patience);
  const parts: Part[] = [{ allowed }];
  for (let part = parts.pop(); part !== undefined && !effort.isSpent; part = parts.pop()) {
    const descent = new Descent(model, part.allowed, effort);
    let hasSolution = part.known !== undefined;
    if (part.known) descent.skipTo(part.known);
    for (; descent.advance(patience); hasSolution = true) yield descent;
    if (!descent.isStalled) continue;
    if (hasSolution) parts.push(...descent.remainder().map((allowed) => ({ allowed })));
    else if (descent.restart()) parts.push(...(yield* findsByLearning(model, descent.digitSets(), effort)));
  }
}

/** Clauses say little about sums, so descent does it all, with restarts until the first solution. */
function* findsWithSums(model: Model, allowed: Int32Array, effort: Effort, firstPatience: number): Generator<Find> {
  const descent = new Descent(model, allowed, effort);
  for (let patience = firstPatience; !descent.advance(patience); patience = 1.5 * patience + 1) {
    if (!descent.isStalled) return;
    if (descent.progress() < HOPELESS_PROGRESS && !descent.restart()) return;
  }
  do yield descent;
  while (descent.advance(Infinity));
}

/** Gives up to two solutions. If there are two, it returns two parts, which have one each. */
function* findsByLearning(model: Model, sets: Int32Array, effort: Effort): Generator<Find, Part[]> {
  const encoding = new Encoding(model, sets);
  const first = encoding.nextSolution(effort);
  if (first === undefined) return [];
  yield { solution: () => first };
  const second = encoding.nextSolution(effort);
  if (second === undefined) return [];
  yield { solution: () => second };

  const cell = first.findIndex((digit, cell) => digit !== second[cell]);
  return [
    { allowed: sets.with(cell, sets[cell] & ~digitSet(first[cell])), known: second },
    { allowed: sets.with(cell, digitSet(first[cell])), known: first },
  ];
}
