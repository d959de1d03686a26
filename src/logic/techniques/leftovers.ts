/**
 * The law of leftovers, for jigsaws. Any n lines hold every digit n times, and so do any n regions. Leave out the cells
 * that they share, and the rest of the lines (the innies) hold the same digits as the rest of the regions (the outies).
 * So a digit that one side cannot hold is not on the other side either.
 */

import { digitsOf } from "../../board/digits.ts";
import type { Geometry, House } from "../../board/geometry.ts";
import type { CandidateName, Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";
import { perGeometry } from "../layout.ts";
import type { Step } from "../step.ts";
import { runsOfLines } from "./areas.ts";

interface Overlap {
  readonly lines: readonly House[];
  readonly regions: readonly House[];
  readonly innies: readonly Cell[];
  readonly outies: readonly Cell[];
}

export function* leftovers(board: Board): Generator<Step> {
  for (const { lines, regions, innies, outies } of overlapsOf(board.geometry)) {
    const eliminate = [...unmatched(board, innies, outies), ...unmatched(board, outies, innies)];
    if (eliminate.length === 0) continue;
    yield {
      technique: "law-of-leftovers",
      place: [],
      eliminate,
      evidence: {
        kind: "leftovers",
        lines: lines.map((line) => line.name),
        regions: regions.map((region) => region.name),
        innies: board.cellNames(innies),
        outies: board.cellNames(outies),
      },
    };
  }
}

/** The candidates of one side whose digits the other side cannot hold. */
function unmatched(board: Board, side: readonly Cell[], otherSide: readonly Cell[]): CandidateName[] {
  const possible = otherSide.reduce((digits, cell) => digits | board.possible(cell), 0);
  return side.flatMap((cell) => digitsOf(board.candidates[cell] & ~possible).map((digit) => board.nameOf(cell, digit)));
}

/** Each run of lines with the regions that lie most within it; the fewest leftovers first. */
const overlapsOf = /* @__PURE__ */ perGeometry((geometry: Geometry): Overlap[] => {
  const allRegions = geometry.houses.filter((house) => house.kind === "region");
  if (allRegions.length === 0) return [];
  const cellsOf = (houses: readonly House[]) => new Set(houses.flatMap((house) => house.cells).sort((a, b) => a - b));
  return runsOfLines(geometry)
    .map((lines) => {
      const inLines = cellsOf(lines);
      const shared = (region: House): number => region.cells.filter((cell) => inLines.has(cell)).length;
      const nearest = allRegions.toSorted((a, b) => shared(b) - shared(a)).slice(0, lines.length);
      const regions = allRegions.filter((region) => nearest.includes(region));
      const inRegions = cellsOf(regions);
      const innies = [...inLines].filter((cell) => !inRegions.has(cell));
      return { lines, regions, innies, outies: [...inRegions].filter((cell) => !inLines.has(cell)) };
    })
    .filter(({ innies }) => innies.length > 0 && innies.length <= geometry.size)
    .sort((a, b) => a.innies.length - b.innies.length);
});
