/** Fresh jigsaw regions: start from boxes, or rows where there are none, and trade cells across the borders. */

import { type Grid, gridText } from "../board/digits.ts";
import type { Geometry } from "../board/geometry.ts";
import type { Cell } from "../board/names.ts";
import { edgeNeighbours, piecesOf } from "../board/neighbours.ts";
import type { Random } from "../board/random.ts";

const TRADES_TRIED_PER_CELL = 12;

/** With a `solution`, only cells that hold the same digit are traded, so that it solves the new regions too. */
export function randomRegions({ size, cellCount, housesOf }: Geometry, random: Random, solution?: Grid): string {
  const cells = [...housesOf.keys()];
  const starts = housesOf.map((houses) => houses.find((house) => house.kind === "box") ?? houses[0]);
  const order = [...new Set(starts)];
  const regionOf = starts.map((house) => order.indexOf(house) + 1);
  const membersOf = (region: number): Cell[] => cells.filter((cell) => regionOf[cell] === region);
  const isWhole = (region: number): boolean => piecesOf(size, membersOf(region)).length === 1;

  for (let tries = cellCount * TRADES_TRIED_PER_CELL; tries > 0; tries--) {
    const given = random.below(cellCount);
    const [giver, taker] = [regionOf[given], regionOf[random.pick(edgeNeighbours(size, given))]];
    if (giver === taker) continue;
    const returnable = membersOf(taker).filter(
      (cell) =>
        (solution === undefined || solution[cell] === solution[given]) &&
        edgeNeighbours(size, cell).some((next) => regionOf[next] === giver),
    );
    if (returnable.length === 0) continue;
    const returned = random.pick(returnable);
    [regionOf[given], regionOf[returned]] = [taker, giver];
    if (!isWhole(giver) || !isWhole(taker)) [regionOf[given], regionOf[returned]] = [giver, taker];
  }
  return gridText(regionOf);
}
