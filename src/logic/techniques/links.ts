/** The links that chains, and the patterns that are short chains, are written with. */

import type { House } from "../../board/geometry.ts";
import type { Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";
import type { Link } from "../evidence.ts";

/** The two candidates of a cell are not both false. */
export const IN_CELL: Link = /* @__PURE__ */ Object.freeze({ strong: true });

export function strongLink(house: House): Link {
  return { strong: true, house: house.name };
}

/** Between candidates of one digit in `cells`, which see one another. */
export function weakLink(board: Board, cells: readonly Cell[]): Link {
  const house = commonHouse(board, cells);
  return house === undefined ? { strong: false } : { strong: false, house: house.name };
}

/** A house that holds all the cells, if there is one. */
export function commonHouse(board: Board, cells: readonly Cell[]): House | undefined {
  return board.geometry.housesOf[cells[0]].find((house) => cells.every((cell) => board.placeOf(cell, house) !== 0));
}
