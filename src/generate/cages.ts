/**
 * Fresh killer cages. With every cell a cage of its own, the sums give the solution away; neighbouring cages are then
 * merged, the smallest first, for as long as the solution stays the only one.
 */

import { type Deadline, hasPassed } from "../board/deadline.ts";
import { digitSet, type Grid } from "../board/digits.ts";
import { type Geometry, geometryOf } from "../board/geometry.ts";
import type { Cell } from "../board/names.ts";
import { edgeNeighbours } from "../board/neighbours.ts";
import type { Random } from "../board/random.ts";
import { searchByEngine } from "../search/engine/engine.ts";

/** A merge that takes more than this to prove harmless is not made. */
const GUESSES_FOR_A_MERGE = 60;

/** The geometry with cages of up to `largest` cells that leave only `solution`. */
export function withRandomCages(
  geometry: Geometry,
  solution: Grid,
  largest: number,
  random: Random,
  deadline: Deadline,
): Geometry {
  const { size, cellNames, allDigits } = geometry;
  const geometryWith = (cageOf: readonly Cell[][]): Geometry => {
    const cages = [...new Set(cageOf)].map((cells) => ({
      sum: cells.reduce((sum, cell) => sum + solution[cell], 0),
      cells: cells.map((cell) => cellNames[cell]),
    }));
    return geometryOf({ ...geometry.shape, cages });
  };
  const staysUnique = (cageOf: readonly Cell[][]): boolean => {
    const allowed = Int32Array.from(cageOf, (cage, cell) => (cage.length === 1 ? digitSet(solution[cell]) : allDigits));
    const { count, timedOut } = searchByEngine(geometryWith(cageOf), allowed, 2, deadline, GUESSES_FOR_A_MERGE);
    return count === 1 && !timedOut;
  };

  let cageOf = cellNames.map((_, cell) => [cell]);
  for (let smallerThan = 2; smallerThan <= Math.max(2, largest - 2); smallerThan++) {
    for (const cell of random.shuffled(cageOf.keys())) {
      const cage = cageOf[cell];
      if (cage.length >= smallerThan || hasPassed(deadline)) continue;
      // Lone cells must go somewhere, but if every pair grew as well, there would be none left to start from.
      if (cage.length > 1 && random.below(3) !== 0) continue;
      for (const other of new Set(random.shuffled(edgeNeighbours(size, cell)).map((next) => cageOf[next]))) {
        const merged = [...cage, ...other];
        if (merged.length > largest || new Set(merged.map((each) => solution[each])).size < merged.length) continue;
        const proposed = cageOf.map((each) => (each === cage || each === other ? merged : each));
        if (!staysUnique(proposed)) continue;
        cageOf = proposed;
        break;
      }
    }
  }
  return geometryWith(cageOf);
}
