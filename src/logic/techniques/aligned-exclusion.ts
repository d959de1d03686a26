/**
 * Aligned pair and triple exclusion. Go through the ways to fill two or three cells. A way is out if it repeats a digit
 * among peers, or takes all the candidates of an excluder: a cell that sees them all. A candidate in no way that is
 * left is false.
 */

import { type DigitSet, digitsOf, sizeOf } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";
import type { CellWithDigits, Step } from "../step.ts";

export const alignedPairs = (board: Board): Generator<Step> => alignedExclusions(board, 2);

export const alignedTriples = (board: Board): Generator<Step> => alignedExclusions(board, 3);

/** With one excluder, this would be a simpler technique. */
const FEWEST_EXCLUDERS = 2;

/** Pairs come by their later cell. A third cell has at most three candidates and sees one of the two. */
function* alignedExclusions(board: Board, count: 2 | 3): Generator<Step> {
  const search = new Search(board, count);
  for (let later = 1; later < board.candidates.length; later++) {
    if (count === 3 && board.isOutOfTime()) return;
    for (const cells of search.exclusionsEndingIn(later)) yield exclusionStep(board, cells, search.smallPeers[later]);
  }
}

class Search {
  /** For each cell that has a choice, its peers that have few enough candidates to be excluders. */
  readonly smallPeers: Cell[][] = [];
  readonly #board: Board;
  readonly #count: number;
  readonly #common: Cell[] = [];
  readonly #excluders: DigitSet[] = [];

  constructor(board: Board, count: number) {
    const { candidates, layout } = board;
    this.#board = board;
    this.#count = count;
    const sizes = Array.from(candidates, sizeOf);
    const isSmall = (cell: Cell): boolean => sizes[cell] > 1 && sizes[cell] <= count;
    this.smallPeers = layout.peersOf.map((peers, cell) => (sizes[cell] > 1 ? peers.filter(isSmall) : []));
  }

  exclusionsEndingIn(later: Cell): Cell[][] {
    const found: Cell[][] = [];
    const board = this.#board;
    const common = this.#common;
    const own = this.smallPeers[later];
    if (own.length < FEWEST_EXCLUDERS) return found;
    for (let earlier = 0; earlier < later; earlier++) {
      if (this.smallPeers[earlier].length < FEWEST_EXCLUDERS) continue;
      let commonCount = 0;
      for (const peer of own) if (board.sees(peer, earlier)) common[commonCount++] = peer;
      if (commonCount < FEWEST_EXCLUDERS) continue;
      if (this.#count === 2) {
        if (this.#excludes(earlier, later, NO_CELL, commonCount)) found.push([earlier, later]);
        continue;
      }
      for (const third of this.smallPeers[earlier]) {
        if (third !== later && this.#excludes(earlier, later, third, commonCount)) found.push([earlier, later, third]);
      }
      for (const third of own) {
        const isNew = third !== earlier && !board.sees(third, earlier);
        if (isNew && this.#excludes(earlier, later, third, commonCount)) found.push([earlier, later, third]);
      }
    }
    return found;
  }

  #excludes(a: Cell, b: Cell, c: Cell, commonCount: number): boolean {
    const board = this.#board;
    const { candidates } = board;
    const digits = candidates[a] | candidates[b] | (c === NO_CELL ? 0 : candidates[c]);
    let seeing = 0;
    let usable = 0;
    for (let index = 0; index < commonCount; index++) {
      const cell = this.#common[index];
      if (c !== NO_CELL && !board.sees(c, cell)) continue;
      seeing++;
      if ((candidates[cell] & ~digits) === 0) this.#excluders[usable++] = candidates[cell];
    }
    return seeing >= FEWEST_EXCLUDERS && usable > 0 && findUnused(board, a, b, c, this.#excluders, usable);
  }
}

const NO_CELL = -1;

/** What `findUnused` last found for each of its cells. */
const unused: DigitSet[] = [0, 0, 0];

/** Whether some candidate is in no way of filling the cells that leaves each of the first `count` excluders a digit. */
function findUnused(board: Board, a: Cell, b: Cell, c: Cell, excluders: readonly DigitSet[], count: number): boolean {
  const { candidates } = board;
  const hasThird = c !== NO_CELL;
  // Each is all digits where the two cells must differ, and none where they need not.
  const ab = board.sees(a, b) ? -1 : 0;
  const ac = hasThird && board.sees(a, c) ? -1 : 0;
  const bc = hasThird && board.sees(b, c) ? -1 : 0;
  let unusedA = candidates[a];
  let unusedB = candidates[b];
  let unusedC = hasThird ? candidates[c] : 0;
  for (let firsts = candidates[a]; firsts !== 0; firsts &= firsts - 1) {
    const first = firsts & -firsts;
    for (let seconds = candidates[b] & ~(first & ab); seconds !== 0; seconds &= seconds - 1) {
      const second = seconds & -seconds;
      let thirds = hasThird ? candidates[c] & ~(first & ac) & ~(second & bc) : -1;
      for (let index = 0; index < count; index++) {
        const left = excluders[index] & ~(first | second);
        if (left === 0) thirds = 0;
        else if ((left & (left - 1)) === 0) thirds &= ~left;
      }
      if (thirds === 0) continue;
      unusedA &= ~first;
      unusedB &= ~second;
      unusedC &= ~thirds;
    }
  }
  unused[0] = unusedA;
  unused[1] = unusedB;
  unused[2] = unusedC;
  return (unusedA | unusedB | unusedC) !== 0;
}

/** The step names only the excluders that it needs. */
function exclusionStep(board: Board, cells: readonly Cell[], smallPeers: readonly Cell[]): Step {
  const [a, b, c = NO_CELL] = cells;
  const eliminatedBy = (excluders: readonly Cell[]): string[] => {
    const digits = excluders.map((cell) => board.candidates[cell]);
    findUnused(board, a, b, c, digits, digits.length);
    return cells.flatMap((cell, index) => digitsOf(unused[index]).map((digit) => board.nameOf(cell, digit)));
  };
  let excluders = smallPeers.filter((peer) => cells.every((cell) => board.sees(cell, peer))).sort((x, y) => x - y);
  const eliminate = eliminatedBy(excluders);
  for (const excluder of excluders.toReversed()) {
    const fewer = excluders.filter((other) => other !== excluder);
    if (eliminatedBy(fewer).length === eliminate.length) excluders = fewer;
  }
  const withDigits = (cell: Cell): CellWithDigits => ({
    cell: board.geometry.cellNames[cell],
    digits: digitsOf(board.candidates[cell]),
  });
  return {
    technique: c === NO_CELL ? "aligned-pair-exclusion" : "aligned-triple-exclusion",
    place: [],
    eliminate,
    evidence: { kind: "aligned-exclusion", cells: cells.map(withDigits), excluders: excluders.map(withDigits) },
  };
}
