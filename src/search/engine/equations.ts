/**
 * A sum of cells less other cells. The total lies some way above the least that the cells can make, and some way below
 * the most, and no cell can stray further than that from its own end. Cells of a group differ, so their least is made
 * by giving each the lowest free digit from its own lowest up, and their most likewise from the top.
 */

import { type Digit, type DigitSet, digitSet, lowestDigit } from "../../board/digits.ts";
import { shifted, takenFrom } from "./arithmetic.ts";
import type { Sum } from "./rule-of-45.ts";
import type { State } from "./state.ts";

export function narrowEquation(state: State, sum: Sum): boolean {
  const { sets, open } = state;
  const { cells, groupEnds, added } = sum;
  let aboveLeast = sum.total;
  let belowMost = -sum.total;
  let openCount = 0;
  for (let group = 0, at = 0; group < groupEnds.length; group++) {
    let lows = 0;
    let highs = 0;
    let least = 0;
    let most = 0;
    for (const end = groupEnds[group]; at < end; at++) {
      const digits = sets[cells[at]];
      const low = lowestFree(digits, lows);
      const high = highestFree(digits, highs);
      lows |= digitSet(low);
      highs |= digitSet(high);
      least += low;
      most += high;
      open[openCount] = at;
      openCount += -(digits & (digits - 1)) >>> 31;
    }
    // A group that ran out of digits at either end has a bit outside the grid's.
    if (((lows | highs) & ~state.model.allDigits) !== 0) return false;
    aboveLeast += at <= added ? -least : most;
    belowMost += at <= added ? most : -least;
  }
  if (aboveLeast < 0 || belowMost < 0) return false;
  if (openCount === 0) return true;
  if ((openCount === 2 || openCount === 3) && !narrowExactly(state, sum, openCount)) return false;
  // With much slack, too little would go to pay for a look.
  return Math.min(aboveLeast, belowMost) >= state.model.size >> 1 || narrowBySlack(state, sum, aboveLeast, belowMost);
}

/** The first digit that is not `taken`, from the lowest of `digits` up. The carry of the addition runs to it. */
function lowestFree(digits: DigitSet, taken: DigitSet): Digit {
  return 32 - Math.clz32((taken + (digits & -digits)) & ~taken);
}

/** The first digit that is not `taken`, from the highest of `digits` down; 0 if there is none. */
function highestFree(digits: DigitSet, taken: DigitSet): Digit {
  return 32 - Math.clz32((-1 >>> Math.clz32(digits)) & ~taken);
}

function narrowBySlack(state: State, { cells, groupEnds, added }: Sum, aboveLeast: number, belowMost: number): boolean {
  const { sets } = state;
  for (let group = 0, start = 0; group < groupEnds.length; start = groupEnds[group++]) {
    const end = groupEnds[group];
    const rise = end <= added ? aboveLeast : belowMost;
    const fall = end <= added ? belowMost : aboveLeast;
    let lows = 0;
    let highs = 0;
    for (let at = start; at < end; at++) {
      const digits = sets[cells[at]];
      lows |= digitSet(lowestFree(digits, lows));
      highs |= digitSet(highestFree(digits, highs));
    }
    for (let at = start; at < end; at++) {
      const digits = sets[cells[at]];
      // Without this cell, the others could give up only the last digit of the run that its own end lies in.
      const top = lowestFree(digits, lows) - 1 + rise;
      const bottom = highestFree(digits, highs) + 1 - fall;
      const range = ((1 << Math.min(top, 30)) - 1) & (-1 << Math.max(bottom - 1, 0));
      if (!state.narrow(cells[at], range)) return false;
    }
  }
  return true;
}

/** Two or three unsolved cells, whose positions are in `state.open`: bounds would miss the gaps in their digit sets. */
function narrowExactly(state: State, { cells, added, total }: Sum, count: number): boolean {
  const { sets, open } = state;
  const first = open[0];
  const second = open[1];
  const third = count === 3 ? open[2] : -1;
  const signAt = (at: number): number => (at < added ? 1 : -1);
  let rest = total;
  for (let at = 0; at < cells.length; at++) {
    if (at !== first && at !== second && at !== third) rest -= signAt(at) * lowestDigit(sets[cells[at]]);
  }
  const isSum = signAt(first) === signAt(second);
  let firsts = 0;
  let seconds = 0;
  let thirds = 0;
  // With no third cell there is one round, in which it counts as 0.
  let choices = third < 0 ? 0 : sets[cells[third]];
  do {
    const amount = (rest - signAt(third) * lowestDigit(choices)) * signAt(second);
    const fitting =
      sets[cells[second]] & (isSum ? takenFrom(amount, sets[cells[first]]) : shifted(sets[cells[first]], amount));
    firsts |= isSum ? takenFrom(amount, fitting) : shifted(fitting, -amount);
    seconds |= fitting;
    if (fitting !== 0) thirds |= choices & -choices;
    choices &= choices - 1;
  } while (choices !== 0);
  return (
    state.narrow(cells[first], firsts) &&
    state.narrow(cells[second], seconds) &&
    (third < 0 || state.narrow(cells[third], thirds))
  );
}
