/** A grid as a formula: one variable for each candidate of each unsolved cell. */

import {
  type DigitSet,
  digitSet,
  digitsOf,
  type Grid,
  hasDigit,
  isSingle,
  lowestDigit,
  sizeOf,
} from "../../../board/digits.ts";
import type { Cell } from "../../../board/names.ts";
import type { Effort } from "../effort.ts";
import { leftoversOf } from "../leftovers.ts";
import type { Model } from "../model.ts";
import { Solver } from "./solver.ts";
import type { Exclusions } from "./trail.ts";

export class Encoding {
  readonly #model: Model;
  readonly #sets: Int32Array;
  /** The variables of `cell` run from `first[cell]` up to `first[cell + 1]`, lowest digit first. */
  readonly #first: Int32Array;
  readonly #solver: Solver;

  /** `sets` is fully propagated. */
  constructor(model: Model, sets: Int32Array, ordered: DigitSet) {
    const { cellCount, allDigits } = model;
    this.#model = model;
    this.#sets = sets;
    const first = new Int32Array(cellCount + 1);
    for (let cell = 0; cell < cellCount; cell++)
      first[cell + 1] = first[cell] + (isSingle(sets[cell]) ? 0 : sizeOf(sets[cell]));
    this.#first = first;

    const activity = new Float64Array(first[cellCount]);
    for (let cell = 0; cell < cellCount; cell++) activity.fill(1 / sizeOf(sets[cell]), first[cell], first[cell + 1]);
    this.#solver = new Solver(this.#exclusions(), activity);

    for (let cell = 0; cell < cellCount; cell++) {
      if (!isSingle(sets[cell])) this.#solver.require(digitsOf(sets[cell]).map((digit) => this.#placed(cell, digit)));
    }
    const leftovers = leftoversOf(model.geometry);
    for (const digit of digitsOf(allDigits)) {
      for (const cells of model.stated.houses) this.#requireIn(cells, digit, []);
      for (const [innies, outies] of leftovers) {
        for (const cell of innies) this.#requireIfPlaced(cell, digit, outies, digit);
        for (const cell of outies) this.#requireIfPlaced(cell, digit, innies, digit);
      }
    }
    this.#requireOrder(digitsOf(ordered));
  }

  /** As `narrowByOrder`. */
  #requireOrder(digits: readonly number[]): void {
    const [house] = this.#model.stated.houses;
    for (let later = 1; later < digits.length; later++) {
      house.forEach((cell, at) => {
        this.#requireIfPlaced(cell, digits[later], house.subarray(0, at), digits[later - 1]);
      });
    }
  }

  /** A solution that it has not given before; undefined if there is none, or the effort is spent. */
  nextSolution(effort: Effort): Grid | undefined {
    if (!this.#solver.solve(effort)) return undefined;
    const grid = new Uint8Array(this.#model.cellCount);
    for (let cell = 0; cell < grid.length; cell++) {
      let digits = this.#sets[cell];
      for (let variable = this.#first[cell]; !isSingle(digits) && !this.#solver.isTrue(variable); variable++)
        digits &= digits - 1;
      grid[cell] = lowestDigit(digits);
    }
    this.#solver.excludeSolution();
    return grid;
  }

  /** The literal that puts a candidate in its cell. */
  #placed(cell: Cell, digit: number): number {
    return 2 * (this.#first[cell] + sizeOf(this.#sets[cell] & (digitSet(digit) - 1)));
  }

  /** One of `cells` holds `digit`, or else one of the literals in `unless` is true. */
  #requireIn(cells: Int32Array, digit: number, unless: number[]): void {
    for (let at = 0; at < cells.length; at++) {
      const digits = this.#sets[cells[at]];
      if (digits === digitSet(digit)) return;
      if (hasDigit(digits, digit)) unless.push(this.#placed(cells[at], digit));
    }
    this.#solver.require(unless);
  }

  #requireIfPlaced(cell: Cell, digit: number, cells: Int32Array, required: number): void {
    const digits = this.#sets[cell];
    if (hasDigit(digits, digit))
      this.#requireIn(cells, required, isSingle(digits) ? [] : [this.#placed(cell, digit) ^ 1]);
  }

  /** A candidate's rivals are the other candidates of its cell, and its digit in its peers. */
  #exclusions(): Exclusions {
    const { cellCount, peers, peerStart } = this.#model;
    const [sets, first] = [this.#sets, this.#first];
    const start = new Int32Array(first[cellCount] + 1);
    let most = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const count = first[cell + 1] - first[cell];
      most += count * (count + peerStart[cell + 1] - peerStart[cell]);
    }
    const rivals = new Int32Array(most);
    for (let cell = 0, end = 0; cell < cellCount; cell++) {
      for (let variable = first[cell], rest = sets[cell]; variable < first[cell + 1]; variable++, rest &= rest - 1) {
        const digit = lowestDigit(rest);
        for (let other = first[cell]; other < first[cell + 1]; other++) if (other !== variable) rivals[end++] = other;
        for (let at = peerStart[cell]; at < peerStart[cell + 1]; at++) {
          if (hasDigit(sets[peers[at]], digit)) rivals[end++] = this.#placed(peers[at], digit) >> 1;
        }
        start[variable + 1] = end;
      }
    }
    return { rivals, start };
  }
}
