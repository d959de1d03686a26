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
import { emptyOf, type SourcedSum, stepsFromSums, totalOf } from "./cages.ts";
import { perGrid, Sum } from "./fillings.ts";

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

/** Sums over more cells than this are tried only where all the cells must differ. */
const MOST_LOOSE_CELLS = 6;
const MOST_BLOCKS = 4;

/** Sums of `fewest` to `most` cells: the fewest cells first, then the fewest houses. */
export function* inniesAndOuties(board: Board, fewest: number, most: number): Generator<Step> {
  if (board.geometry.cages.length === 0) return;
  const byCellCount = remaindersOf(board);
  for (let count = fewest; count <= most; count++) {
    yield* stepsFromSums(board, "innies-and-outies", byCellCount(count));
  }
}

/** A way to read an area: these of the cages that stick out are taken away. */
interface Reading {
  readonly area: Area;
  readonly taken: readonly Straddler[];
  readonly cellCount: number;
}

/** The sums of each number of cells, made when they are first asked for. */
const remaindersOf = /* @__PURE__ */ perGrid((board) => {
  const filled = board.copy();
  const readings = areasOf(board.geometry).flatMap((area) => readingsOf(filled, area));
  const made: SourcedSum[][] = [];
  return (count: number): SourcedSum[] => {
    made[count] ??= distinct(
      readings
        .filter(({ cellCount }) => cellCount === count)
        .map((reading) => remainderOf(filled, reading))
        .filter(({ sum }) => count <= MOST_LOOSE_CELLS || sum.isCageLike),
    );
    return made[count];
  };
});

/** By its innies, by its outies, and each cage by whichever side has fewer empty cells. */
function readingsOf(board: Board, area: Area): Reading[] {
  const { across, loose } = area;
  const emptyCount = (cells: readonly Cell[]): number => emptyOf(board, cells).length;
  const mixed = across.filter(({ inside, outside }) => emptyCount(outside) < emptyCount(inside));
  return [[], across, mixed].map((taken: readonly Straddler[]) => {
    let cellCount = emptyCount(loose);
    for (const each of across) cellCount += emptyCount(taken.includes(each) ? each.outside : each.inside);
    return { area, taken, cellCount };
  });
}

function remainderOf(board: Board, { area, taken }: Reading): SourcedSum {
  const innies = [...area.loose, ...area.across.flatMap((each) => (taken.includes(each) ? [] : each.inside))];
  const outies = taken.flatMap(({ outside }) => outside);
  const cages = [...area.within, ...taken.map(({ cage }) => cage)];
  const total = (area.houses.length * board.size * (board.size + 1)) / 2;
  const cagesTotal = cages.reduce((sum, cage) => sum + (cage.sum ?? 0), 0);
  const sum = total - cagesTotal - totalOf(board, innies) + totalOf(board, outies);
  const inOrder = (cells: Cell[]): Cell[] => cells.sort((a, b) => a - b);
  return {
    sum: new Sum(board, inOrder(emptyOf(board, innies)), inOrder(emptyOf(board, outies)), sum),
    source: {
      total,
      houses: area.houses.map((house) => house.name),
      cages: board.cellNames(inOrder(cages.map((cage) => cage.cells[0]))),
      cagesTotal,
    },
  };
}

/** The innies of an area are the outies of the rest of the grid, so most sums turn up more than once. */
function distinct(sums: readonly SourcedSum[]): SourcedSum[] {
  const first = new Map<string, SourcedSum>();
  for (const sourced of sums) {
    const key = [sourced.sum.plus.join(), sourced.sum.minus.join()].sort().join("/");
    if (!first.has(key)) first.set(key, sourced);
  }
  return [...first.values()];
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
