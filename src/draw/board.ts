import { digitsOf, symbolOf } from "../board/digits.ts";
import type { Geometry } from "../board/geometry.ts";
import type { Position } from "../board/position.ts";
import { backToFront, type Figure, type Primitive, textAround } from "./figure.ts";
import { gridPrimitives, labelPrimitives } from "./grid.ts";
import { CELL, centreOf, spotOf } from "./layout.ts";

/** Room for the outer line. */
const RIM = 4;

export interface BoardOptions {
  /** Number the rows and columns. */
  readonly labels?: boolean;
  /** Drawn with the board, each in the layer of its role. */
  readonly overlay?: Iterable<Primitive>;
}

/** The grid with its givens and entries, and in each empty cell its pencil marks or else the puzzle's own candidates. */
export function boardFigure(position: Position, { labels = false, overlay = [] }: BoardOptions = {}): Figure {
  const { geometry } = position;
  const margin = labels ? labelMargin(geometry) : RIM;
  return {
    margin,
    side: margin + geometry.size * CELL + RIM,
    primitives: backToFront([
      ...gridPrimitives(geometry),
      ...(labels ? labelPrimitives(geometry, margin) : []),
      ...digitPrimitives(position),
      ...overlay,
    ]),
  };
}

/** A fixed share of the grid, so that labels look alike at every size. */
function labelMargin({ size }: Geometry): number {
  return size * 4;
}

/** The digits that an empty cell shows in small. */
export function shownIn({ marks, candidates }: Position, cell: number): number {
  return marks?.[cell] || (candidates?.[cell] ?? 0);
}

export function* digitPrimitives(position: Position): Generator<Primitive> {
  const { geometry, givens, entries } = position;
  for (let cell = 0; cell < geometry.cellCount; cell++) {
    const filled = givens[cell] || entries?.[cell];
    if (filled) {
      yield textAround(centreOf(geometry, cell), givens[cell] ? "given" : "entry", symbolOf(filled), 58);
      continue;
    }
    const shown = shownIn(position, cell);
    for (const digit of digitsOf(shown)) {
      const spot = spotOf(geometry, cell, digit, shown);
      yield textAround(spot, "candidate", symbolOf(digit), spot.pitch * 0.86);
    }
  }
}
