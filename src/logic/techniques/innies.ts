/**
 * Innies and outies, or the rule of 45. Every house adds up to the same total. Take the cages within some houses away
 * from their total, and what is left is the sum of the other cells there: the innies. Take away a cage that sticks
 * out, and its cells outside, the outies, count against that sum.
 */

import type { Cage, Geometry, House } from "../../board/geometry.ts";
import type { Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";
import { perGeometry } from "../layout.ts";
import type { Step } from "../step.ts";
import { clustersOfBlocks, runsOfLines } from "./areas.ts";
import { conclusionOf, emptyOf, sumEvidence, totalOf } from "./cages.ts";
import { isCageLike, type Sum } from "./fillings.ts";

/** Houses that do not overlap, and how the cages lie across them. */
interface Area {
  readonly houses: readonly House[];
  readonly within: readonly Cage[];
  readonly across: readonly Straddler[];
  /** Cells in no cage with a sum, which can only be innies. */
  readonly loose: readonly Cell[];
}

interface Straddler {
  readonly cage: Cage;
  readonly inside: readonly Cell[];
  readonly outside: readonly Cell[];
}

interface Remainder extends Sum {
  readonly houses: readonly House[];
  readonly total: number;
  readonly cages: readonly Cage[];
}

/** Sums over more cells than this are tried only where all the cells must differ. */
const MOST_LOOSE_CELLS = 6;
const MOST_BLOCKS = 4;

/** Sums of `fewest` to `most` cells: the fewest cells first, then the fewest houses. */
export function* inniesAndOuties(board: Board, fewest: number, most: number): Generator<Step> {
  const cellCount = ({ plus, minus }: Sum): number => plus.length + minus.length;
  const remainders = areasOf(board.geometry)
    .flatMap((area) => remaindersOf(board, area, fewest, most))
    .filter((remainder) => cellCount(remainder) <= MOST_LOOSE_CELLS || isCageLike(board, remainder))
    .sort((a, b) => cellCount(a) - cellCount(b));
  for (const remainder of remainders) {
    if (board.isOutOfTime()) return;
    const conclusion = conclusionOf(board, remainder);
    if (conclusion === undefined) continue;
    const houses = remainder.houses.map((house) => house.name);
    const cages = board.cellNames(remainder.cages.map((cage) => cage.cells[0]).sort((a, b) => a - b));
    yield {
      technique: "innies-and-outies",
      ...conclusion,
      evidence: { ...sumEvidence(board, remainder), total: remainder.total, houses, cages },
    };
  }
}

/** Three ways to read an area: by its innies, by its outies, and each cage by whichever side has fewer empty cells. */
function remaindersOf(board: Board, area: Area, fewest: number, most: number): Remainder[] {
  const { across } = area;
  const emptyCount = (cells: readonly Cell[]): number => cells.reduce((n, cell) => n + (board.digits[cell] ? 0 : 1), 0);
  const mixed = across.filter(({ inside, outside }) => emptyCount(outside) < emptyCount(inside));
  const choices = [[], across, mixed].filter((taken, index, all) => {
    if (all.findIndex((other) => other.length === taken.length) !== index) return false;
    let count = emptyCount(area.loose);
    for (const straddler of across)
      count += emptyCount(taken.includes(straddler) ? straddler.outside : straddler.inside);
    return count >= fewest && count <= most;
  });
  return choices.map((taken) => remainderOf(board, area, taken));
}

function remainderOf(board: Board, { houses, within, across, loose }: Area, taken: readonly Straddler[]): Remainder {
  const innies = [...loose, ...across.flatMap((straddler) => (taken.includes(straddler) ? [] : straddler.inside))];
  const outies = taken.flatMap(({ outside }) => outside);
  const cages = [...within, ...taken.map(({ cage }) => cage)];
  const housesTotal = (houses.length * board.size * (board.size + 1)) / 2;
  const cagesTotal = cages.reduce((total, cage) => total + (cage.sum ?? 0), 0);
  return {
    houses,
    total: housesTotal,
    cages,
    plus: emptyOf(board, innies).sort((a, b) => a - b),
    minus: emptyOf(board, outies).sort((a, b) => a - b),
    sum: housesTotal - cagesTotal - totalOf(board, innies) + totalOf(board, outies),
  };
}

const areasOf = /* @__PURE__ */ perGeometry((geometry: Geometry): Area[] => {
  const cages = geometry.cages.filter((cage) => cage.sum !== undefined);
  if (cages.length === 0) return [];
  const others = geometry.houses.filter(({ kind }) => kind === "diagonal" || kind === "window" || kind === "house");
  const groups = [...runsOfLines(geometry), ...clustersOfBlocks(geometry, MOST_BLOCKS), ...others.map((one) => [one])];
  return groups
    .sort((a, b) => a.length - b.length)
    .map((houses) => {
      const cells = new Set(houses.flatMap((house) => house.cells));
      const touching = cages
        .map((cage) => ({
          cage,
          inside: cage.cells.filter((cell) => cells.has(cell)),
          outside: cage.cells.filter((cell) => !cells.has(cell)),
        }))
        .filter(({ inside }) => inside.length > 0);
      return {
        houses,
        within: touching.filter(({ outside }) => outside.length === 0).map(({ cage }) => cage),
        across: touching.filter(({ outside }) => outside.length > 0),
        loose: [...cells].filter((cell) => geometry.cageOf[cell]?.sum === undefined),
      };
    })
    .filter(({ within, across }) => within.length + across.length > 0);
});
