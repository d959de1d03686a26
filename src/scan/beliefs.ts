/** Weighs what the model saw in each cell against the rest of the grid, whose givens are all set in one type. */

import { cellCorners, placeIn } from "./grid/mesh.ts";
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

/** Handwriting's odds against print in training. */
const TRAINED_ODDS = 15 / 44;
/** From this probability of handwriting or of something stray, a cell is suspect. */
const SUSPICION = 0.15;
/** With fewer printed digits than this, the puzzle itself was copied by hand or set in a script. */
const FEWEST_PRINTED = 10;
/** Type that is this much smaller than the usual is a pencil mark; between the two it is suspect. */
const MARK_HEIGHT = 0.62;
const ODD_HEIGHT = 0.8;

export function beliefsOf(pixels: Pixels, { mesh, sights }: View): Belief[] {
  const printedCells = sights.flatMap(({ printed }, cell) => (printed > 0.5 ? [cell] : []));
  const usualHeight = median(printedCells.map((cell) => sights[cell].height));
  const handOdds =
    (sum(sights.map(({ written }) => written)) + 0.5) / (sum(sights.map(({ printed }) => printed)) + 0.5);
  const handWeight = clamp(handOdds / TRAINED_ODDS, 0.1, 4);
  const oddColours = cellsOfOddColour(pixels, mesh, printedCells);
  const isByHand = printedCells.length < FEWEST_PRINTED;

  return sights.map((seen, cell) => {
    const height = seen.printed > 0.5 ? seen.height / usualHeight : 1;
    const sight = reweighed(seen, handWeight);
    const { x, y } = placeIn(cellCorners(mesh, cell), 0.5, 0.5);
    const isOutside = x < 0 || y < 0 || x > pixels.width || y > pixels.height;
    const isOdd = height < ODD_HEIGHT || height > 1 / ODD_HEIGHT || oddColours.has(cell);
    const isSuspect = isOutside || isOdd || Math.max(sight.written + sight.stray, seen.written / 2) > SUSPICION;
    // The small shares let the solver claim a given that was taken for something else.
    const printed = height < MARK_HEIGHT ? 0.05 : sight.printed;
    const given = printed + sight.written * (isByHand ? 0.9 : 0.01) + sight.stray * 0.3;
    return { chances: [1 - given, ...sight.digits.map((chance) => chance * given)], isSuspect };
  });
}

/** The same sight if handwriting is that many times as common as in training. */
function reweighed(sight: Sight, handWeight: number): Sight {
  const total = 1 + sight.written * (handWeight - 1);
  return {
    ...sight,
    printed: sight.printed / total,
    written: (sight.written * handWeight) / total,
    stray: sight.stray / total,
  };
}
