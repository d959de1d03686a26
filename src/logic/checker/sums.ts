/** Arguments that set whole houses and cages against each other. */

import { type DigitSet, digitSet, digitsOf, lowestDigit } from "../../board/digits.ts";
import { arePeers, type Cage } from "../../board/geometry.ts";
import type { Cell } from "../../board/names.ts";
import { demand } from "./flaw.ts";
import { type Fields, readCells, readDigits, readHouses, readSequence } from "./read.ts";
import type { Candidate, RulesOut, State } from "./state.ts";

type Group = { readonly cells: readonly Cell[] };

interface Term {
  readonly cell: Cell;
  readonly sign: number;
  readonly digits: DigitSet;
}

/** How often each cell is counted when some groups are added up and others taken away. */
function weightsOf(state: State, added: readonly Group[], taken: readonly Group[]): Int32Array {
  const weights = new Int32Array(state.geometry.cellCount);
  for (const { cells } of added) for (const cell of cells) weights[cell]++;
  for (const { cells } of taken) for (const cell of cells) weights[cell]--;
  return weights;
}

/** The cells of `plus` and `minus` must be all that is unknown in the total of the houses and cages. */
export function sum(state: State, evidence: Fields): RulesOut {
  const { size } = state.geometry;
  const plus = readCells(state, evidence.plus, "plus");
  const minus = readCells(state, evidence.minus, "minus");
  const houses = readHouses(state, evidence.houses, "houses");
  const cages = readCells(state, evidence.cages, "cages").map((cell) => summedCageAt(state, cell));
  const cagesTotal = cages.reduce((total, cage) => total + cage.sum, 0);
  const isOneCage = houses.length === 0;
  const total = isOneCage ? cagesTotal : (houses.length * size * (size + 1)) / 2;
  demand(evidence.total === total && (!isOneCage || cages.length === 1), "wrong-sum", "total");
  demand(evidence.cagesTotal === (isOneCage ? undefined : cagesTotal), "wrong-sum", "cagesTotal");

  let rest = isOneCage ? total : total - cagesTotal;
  const [added, taken] = isOneCage ? [cages, []] : [houses, cages];
  weightsOf(state, [...added, { cells: minus }], [...taken, { cells: plus }]).forEach((weight, cell) => {
    demand(weight === 0 || state.grid[cell] !== 0, "wrong-sum", state.geometry.cellNames[cell]);
    rest -= weight * state.grid[cell];
  });
  demand(evidence.sum === rest, "wrong-sum", "sum");

  const cells = [...plus, ...minus];
  const digits = readSequence(evidence.digits, "digits", (list) => readDigits(state, list, "digits"));
  demand(
    cells.length > 0 && new Set(cells).size === cells.length && digits.length === cells.length,
    "malformed",
    "digits",
  );
  const terms = cells.map((cell, index) => ({ cell, sign: index < plus.length ? 1 : -1, digits: digits[index] }));
  for (const term of terms) state.demandOnly([term.cell], term.digits);
  return (candidate) => !canMake(state, given(state, candidate, terms), rest, new Set());
}

function summedCageAt(state: State, cell: Cell): Required<Cage> {
  const cage = state.geometry.cageOf[cell];
  demand(cage?.sum !== undefined && cage.cells[0] === cell, "not-a-pattern", state.geometry.cellNames[cell]);
  return { sum: cage.sum, cells: cage.cells };
}

function given({ geometry }: State, { cell, digit }: Candidate, terms: readonly Term[]): Term[] {
  return terms.map((term) => {
    if (term.cell === cell) return { ...term, digits: term.digits & digitSet(digit) };
    return arePeers(geometry, term.cell, cell) ? { ...term, digits: term.digits & ~digitSet(digit) } : term;
  });
}

/** Tries every filling. `failed` spares it the many orders in which the same digits can be used up. */
function canMake(state: State, terms: readonly Term[], target: number, failed: Set<string>): boolean {
  let [least, most] = [0, 0];
  for (const { sign, digits } of terms) {
    if (digits === 0) return false;
    const [low, high] = [lowestDigit(digits), 32 - Math.clz32(digits)];
    least += sign > 0 ? low : -high;
    most += sign > 0 ? high : -low;
  }
  if (target < least || target > most) return false;
  if (terms.length === 0) return true;

  const key = `${target} ${terms.map(({ digits }) => digits)}`;
  if (failed.has(key)) return false;
  state.demandTime();
  const [{ cell, sign, digits }, ...others] = terms;
  for (const digit of digitsOf(digits)) {
    if (canMake(state, given(state, { cell, digit }, others), target - sign * digit, failed)) return true;
  }
  if (failed.size < MOST_REMEMBERED) failed.add(key);
  return false;
}

const MOST_REMEMBERED = 500_000;

/** n lines and n regions hold each digit n times, so a digit among the innies is also among the outies, and back. */
export function leftovers(state: State, evidence: Fields): RulesOut {
  const lines = readHouses(state, evidence.lines, "lines");
  const regions = readHouses(state, evidence.regions, "regions");
  const innies = readCells(state, evidence.innies, "innies");
  const outies = readCells(state, evidence.outies, "outies");
  const weights = weightsOf(state, [...lines, { cells: outies }], [...regions, { cells: innies }]);
  demand(lines.length === regions.length, "not-a-pattern", "regions");
  demand(!weights.some(Boolean), "not-a-pattern", "innies");
  const lacksTwin = ({ cell, digit }: Candidate, own: readonly Cell[], other: readonly Cell[]): boolean =>
    own.includes(cell) && state.placesOf(digit, other).length === 0;
  return (candidate) => lacksTwin(candidate, innies, outies) || lacksTwin(candidate, outies, innies);
}
