/** What phrases are filled with. Digits arrive as the symbols that the board shows. */

import type { CellName, HouseName } from "../board/names.ts";

export type List = readonly string[];

/** Some digits in some cells. */
export interface Spread {
  readonly cells: readonly CellName[];
  readonly digits: List;
}

export interface SpreadInHouse extends Spread {
  readonly house: HouseName;
}

/** One digit in some cells. */
export interface Places {
  readonly cells: readonly CellName[];
  readonly digit: string;
}

export interface PlacesInHouse extends Places {
  readonly house: HouseName;
}

/** That one of the cells holds the digit, or that none does. */
export interface Claim extends Places {
  readonly holds: boolean;
}

/** A cell and its candidates. */
export interface Marked {
  readonly cell: CellName;
  readonly digits: List;
}
