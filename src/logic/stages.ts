/** How the plain method arrives at the candidates of one cell. */

import { type Digit, type DigitSet, digitsOf, setOf } from "../board/digits.ts";
import type { Cell, HouseName } from "../board/names.ts";
import { filledGrid, type Position } from "../board/position.ts";

/** Some digits are taken away from a cell's candidates. */
export interface Stage {
  /** The house whose digits are taken away. */
  readonly house?: HouseName;
  /** Or the cell's cage, its other peers, or the puzzle's own list of candidates. */
  readonly by?: "cage" | "pair" | "puzzle";
  readonly holds: readonly Digit[];
  /** The candidates after this stage. */
  readonly leaves: readonly Digit[];
}

/** The row, the column and the box, then whatever else the puzzle has. */
export function stagesOf(position: Position, cell: Cell): Stage[] {
  const { allDigits, housesOf, cageOf, pairs } = position.geometry;
  const grid = filledGrid(position);
  const heldBy = (cells: readonly Cell[]): DigitSet => setOf(cells.map((other) => grid[other]).filter(Boolean));

  const stages: Stage[] = [];
  let left = allDigits;
  const takeAway = (source: Pick<Stage, "house" | "by">, digits: DigitSet): void => {
    left &= ~digits;
    stages.push({ ...source, holds: digitsOf(digits), leaves: digitsOf(left) });
  };
  for (const house of housesOf[cell]) takeAway({ house: house.name }, heldBy(house.cells));
  const cage = cageOf[cell];
  if (cage) takeAway({ by: "cage" }, heldBy(cage.cells));
  const paired = pairs.filter((pair) => pair.includes(cell)).flat();
  if (paired.length > 0) takeAway({ by: "pair" }, heldBy(paired));
  const barred = allDigits & ~(position.candidates?.[cell] ?? allDigits);
  if (barred !== 0) takeAway({ by: "puzzle" }, barred);
  return stages;
}
