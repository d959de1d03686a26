/** Where to guess. */

import { choiceOf, digitsAt, lowestDigit, NO_CHOICE, pairsOf } from "./frame";
import { CELLS } from "./layout";
import { bestPair } from "./pairs";

/** A grid whose cells add up to less has some 40 candidates to lose: too few guesses remain for care to pay. */
const NEARLY_SOLVED_SUM = 7200;

/** A choice, or `NO_CHOICE` if no cell has two candidates or more. */
export function choose(frame: i32, sum: i32): i32 {
  const pairs = pairsOf(frame);
  if ((pairs.early | pairs.late) === 0) return fewestCandidates(frame);
  if (sum >= NEARLY_SOLVED_SUM) return bestPair(frame, pairs.early, pairs.late);
  const cell = i32(pairs.early !== 0 ? ctz(pairs.early) : 64 + ctz(pairs.late));
  return choiceOf(cell, lowestDigit(digitsAt(frame, cell)));
}

function fewestCandidates(frame: i32): i32 {
  let choice = NO_CHOICE;
  let fewest = 10;
  for (let cell = 0; cell < CELLS; cell++) {
    const digits = digitsAt(frame, cell);
    const size = popcnt(digits);
    if (size < 2 || size >= fewest) continue;
    fewest = size;
    choice = choiceOf(cell, lowestDigit(digits));
  }
  return choice;
}
