/**
 * A sum over cells that all differ. Up to three unsolved cells are worked out exactly. Beyond that, a combination stays
 * alive if the cells offer all its digits, each cell offers one of them, and it has the digits that the cage must hold.
 * Digits in no live combination go, and digits in every one are confined to the cage.
 */

import { type DigitSet, lowestDigit } from "../../board/digits.ts";
import { shifted, takenFrom } from "./arithmetic.ts";
import { unionAt } from "./combinations.ts";
import { narrowEquation } from "./equations.ts";
import type { State } from "./state.ts";

export function narrowCage(state: State, index: number): boolean {
  const { sets, open, model } = state;
  const cage = state.constraints.cages[index];
  const { cells } = cage;
  let rest = cage.total;
  let solved = 0;
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    const digits = sets[cells[at]];
    // All ones for a solved cell, else zero: a branch here could not be predicted.
    const ifSolved = ((digits & (digits - 1)) - 1) >> 31;
    open[count] = cells[at];
    count += 1 + ifSolved;
    solved |= digits & ifSolved;
    rest -= (32 - Math.clz32(digits)) & ifSolved;
  }
  if (count === 0) return rest === 0;
  if (count === 1) return rest >= 1 && rest <= model.size && state.narrow(open[0], 1 << (rest - 1));
  if (count === 2 && !narrowTwo(state, rest)) return false;
  if (count === 3 && !narrowThree(state, rest)) return false;

  const ways = model.combinations.ways(count, rest);
  if (ways === null) return narrowEquation(state, cage);
  const { meeting } = ways;
  let alive = ways.all;
  let offered = 0;
  for (let at = 0; at < count; at++) {
    offered |= sets[open[at]];
    alive &= unionAt(meeting, sets[open[at]]);
  }
  alive &= ~unionAt(meeting, model.allDigits & ~offered);
  const isStated = state.cagesAt + index < sets.length;
  const required = isStated ? sets[state.cagesAt + index] & ~solved : 0;
  for (let due = required; due !== 0; due &= due - 1) alive &= unionAt(meeting, due & -due);
  if (alive === 0) return false;

  const possible = unionAt(ways.having, alive);
  if (possible !== offered) for (let at = 0; at < count; at++) if (!state.narrow(open[at], possible)) return false;
  const certain = ~unionAt(ways.lacking, alive);
  if (isStated) sets[state.cagesAt + index] |= certain;
  const group = model.stated.houses.length + (isStated ? index : model.stated.cages.length);
  for (let due = certain; due !== 0; due &= due - 1) if (!state.confine(cells, group, due & -due)) return false;
  return true;
}

function narrowTwo(state: State, sum: number): boolean {
  const { sets, open } = state;
  return state.narrow(open[0], partners(sum, sets[open[1]])) && state.narrow(open[1], takenFrom(sum, sets[open[0]]));
}

function narrowThree(state: State, sum: number): boolean {
  const { sets, open } = state;
  let firsts = 0;
  let seconds = 0;
  let thirds = 0;
  for (let rest = sets[open[0]]; rest !== 0; rest &= rest - 1) {
    const first = rest & -rest;
    const left = sum - lowestDigit(first);
    const fitting = partners(left, sets[open[1]] & ~first) & sets[open[2]] & ~first;
    if (fitting === 0) continue;
    firsts |= first;
    seconds |= takenFrom(left, fitting);
    thirds |= fitting;
  }
  return state.narrow(open[0], firsts) && state.narrow(open[1], seconds) && state.narrow(open[2], thirds);
}

/** The digits that make `sum` with a different one from `digits`. */
function partners(sum: number, digits: DigitSet): DigitSet {
  const half = shifted(~sum & 1, (sum >> 1) - 1);
  return takenFrom(sum, digits & ~half);
}
