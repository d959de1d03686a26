/** Most of any solution is singles that cannot raise its rating. They are filled in here, with no Step made for them. */

import { isSingle, lowestDigit } from "../../board/digits.ts";
import type { House } from "../../board/geometry.ts";
import type { Board } from "../board.ts";
import { lowestBit } from "../layout.ts";
import type { Technique } from "../technique-names.ts";

export const SINGLE_IN_BOX = 1.2;
export const SINGLE_IN_LINE = 1.5;

export function hiddenSingleValue({ kind }: House): number {
  return kind === "box" || kind === "region" ? SINGLE_IN_BOX : SINGLE_IN_LINE;
}

/** Fills hidden singles of a value up to `reached` until there are none, and says whether there were any. */
export function sweepSingles(board: Board, reached: number, used: Set<Technique>): boolean {
  const { scanOrder } = board.layout;
  let lastDigits = 0;
  let others = 0;
  for (let index = 0, fruitless = 0; fruitless < scanOrder.length; index = (index + 1) % scanOrder.length) {
    const house = scanOrder[index];
    fruitless++;
    if (reached < SINGLE_IN_LINE && hiddenSingleValue(house) > reached) continue;
    for (let digits = board.missing[house.index]; digits !== 0; digits &= digits - 1) {
      const places = board.placesFor(lowestDigit(digits), house);
      if (!isSingle(places)) continue;
      if (places === board.empty[house.index]) lastDigits++;
      else others++;
      board.place(house.cells[lowestBit(places)], lowestDigit(digits));
      fruitless = 0;
    }
  }
  if (lastDigits > 0) used.add("last-digit");
  if (others > 0) used.add("hidden-single");
  return lastDigits + others > 0;
}
