/** Turns lists of candidates into the parts that phrases take. */

import { type Digit, symbolOf } from "../../board/digits.ts";
import { type CandidateName, type CellName, splitCandidate } from "../../board/names.ts";
import type { Step } from "../../logic/step.ts";
import type { List, Marked, Places, Spread } from "../parts.ts";
import type { Phrases } from "../phrases.ts";

export const cellOf = (name: CandidateName): CellName => splitCandidate(name).cell;
export const digitOf = (name: CandidateName): Digit => splitCandidate(name).digit;
export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];
export const symbolsOf = (digits: readonly Digit[]): List => digits.toSorted((a, b) => a - b).map(symbolOf);

export function inReadingOrder(cells: readonly CellName[]): CellName[] {
  const rank = (cell: CellName): number => Number.parseInt(cell.slice(1), 10) * 100 + Number(cell.split("c")[1]);
  return distinct(cells).sort((a, b) => rank(a) - rank(b));
}

/** For candidates of one digit. */
export function placesOf(names: readonly CandidateName[]): Places {
  return { cells: inReadingOrder(names.map(cellOf)), digit: symbolOf(digitOf(names[0])) };
}

export function spreadOf({ cells, digits }: { cells: readonly CellName[]; digits: readonly Digit[] }): Spread {
  return { cells, digits: symbolsOf(digits) };
}

export function byCell(names: readonly CandidateName[]): Marked[] {
  const digitsIn = (cell: CellName): Digit[] => names.filter((name) => cellOf(name) === cell).map(digitOf);
  return inReadingOrder(names.map(cellOf)).map((cell) => ({ cell, digits: symbolsOf(digitsIn(cell)) }));
}

export function byDigit(names: readonly CandidateName[]): Places[] {
  const digits = distinct(names.map(digitOf)).sort((a, b) => a - b);
  return digits.map((digit) => placesOf(names.filter((name) => digitOf(name) === digit)));
}

/** The candidates in few groups: cells that have the same digits go together, or digits that have the same cells. */
export function grouped(names: readonly CandidateName[]): Spread[] {
  const cellsTogether = merged(byCell(names).map(({ cell, digits }) => [cell, digits]));
  const digitsTogether = merged(byDigit(names).map(({ digit, cells }) => [digit, cells]));
  return digitsTogether.length < cellsTogether.length
    ? digitsTogether.map(([digits, cells]) => ({ cells, digits }))
    : cellsTogether.map(([cells, digits]) => ({ cells, digits }));
}

function merged(entries: readonly (readonly [string, List])[]): [List, List][] {
  const groups = new Map<string, [List, List]>();
  for (const [key, list] of entries) groups.set(list.join(), [[...(groups.get(list.join())?.[0] ?? []), key], list]);
  return [...groups.values()];
}

export function conclusionOf({ patterns }: Phrases, { place, eliminate }: Step): string[] {
  return [
    ...(place.length > 0 ? [patterns.places(place.map((name) => placesOf([name])))] : []),
    ...(eliminate.length > 0 ? [patterns.removes(grouped(eliminate))] : []),
  ];
}
