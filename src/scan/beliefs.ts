/** Weighs what the model saw in each cell against the rest of the grid, whose givens are all set in one type. */

import { cellCorners, placeIn } from "./grid/mesh.ts";
import { type Quad, rectangle } from "./grid/plane.ts";
import type { Pixels } from "./image/pixels.ts";
import { cellsOfOddColour } from "./ink.ts";
import type { Sight } from "./model/classify.ts";
import { clamp, median, sum } from "./statistics.ts";
import type { View } from "./upright.ts";

export interface Belief {
  /** The probability that the cell has no given (index 0), and that it has each digit. */
  readonly chances: readonly number[];
  /** The cell is doubtful whatever the solver says, as handwriting is. */
  readonly isSuspect: boolean;
}

/** The odds of handwriting against print in training, and those of stray shapes. */
const TRAINED_ODDS = 1 / 3;
/** Where this many cells are plainly handwritten, some neat ones will look like print, and a slight sign counts more. */
const FEWEST_WRITTEN = 3;
const FILLED_IN_WEIGHT = 10;
/** From this probability of handwriting or of something stray, a cell is suspect. */
const SUSPICION = 0.15;
/** With fewer printed digits than this, the puzzle itself was copied by hand or set in a script. */
const FEWEST_PRINTED = 10;
/** Type that is this much smaller than the usual is a pencil mark; between the two it is suspect. */
const MARK_HEIGHT = 0.62;
const ODD_HEIGHT = 0.8;

export function beliefsOf(pixels: Pixels, { mesh, sights }: View, hiddenCells: readonly number[]): Belief[] {
  const printedCells = sights.flatMap(({ printed }, cell) => (printed > 0.5 ? [cell] : []));
  const usualHeight = median(printedCells.map((cell) => sights[cell].height));
  const isFilledIn = sights.filter(({ written }) => written > 0.9).length >= FEWEST_WRITTEN;
  const handWeight = isFilledIn ? FILLED_IN_WEIGHT : weightOf("written", sights);
  const strayWeight = weightOf("stray", sights);
  const oddColours = cellsOfOddColour(pixels, mesh, printedCells);
  const isByHand = printedCells.length < FEWEST_PRINTED;

  return sights.map((seen, cell) => {
    const height = seen.printed > 0.5 ? seen.height / usualHeight : 1;
    const sight = reweighed(seen, handWeight, strayWeight);
    const isUnseen = isCutOff(pixels, cellCorners(mesh, cell)) || (seen.blank > 0.5 && hiddenCells.includes(cell));
    const isOdd = height < ODD_HEIGHT || height > 1 / ODD_HEIGHT || oddColours.has(cell);
    const isSuspect =
      isUnseen || isOdd || Math.max(sight.written + sight.stray, (seen.written + seen.stray) / 2) > SUSPICION;
    // The small shares let the solver claim a given that was taken for something else.
    const printed = height < MARK_HEIGHT ? 0.05 : sight.printed;
    const given = printed + sight.written * (isByHand ? 0.9 : 0.01) + sight.stray * 0.3;
    return { chances: [1 - given, ...seen.digits.map((chance) => chance * given)], isSuspect };
  });
}

/** Whether the picture ends within the middle of a cell, where its digit would be. */
function isCutOff({ width, height }: Pixels, corners: Quad): boolean {
  return rectangle(0.35, 0.35, 0.65, 0.65)
    .map(({ x, y }) => placeIn(corners, x, y))
    .some(({ x, y }) => x < 0 || y < 0 || x > width || y > height);
}

/** How many times as common a kind of cell is in this grid as in training. */
function weightOf(kind: "written" | "stray", sights: readonly Sight[]): number {
  const [count, printed] = [kind, "printed" as const].map((key) => 0.5 + sum(sights.map((sight) => sight[key])));
  return clamp(count / printed / TRAINED_ODDS, 0.1, 4);
}

function reweighed(
  sight: Sight,
  handWeight: number,
  strayWeight: number,
): Pick<Sight, "printed" | "written" | "stray"> {
  const [written, stray] = [sight.written * handWeight, sight.stray * strayWeight];
  const total = sight.blank + sight.marks + sight.printed + written + stray;
  return { printed: sight.printed / total, written: written / total, stray: stray / total };
}
