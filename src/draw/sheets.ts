/** The pages of a puzzle book as plain data. PDF and SVG are both written from them. Lengths are in points. */

import type { Position } from "../board/position.ts";
import { boardFigure } from "./board.ts";
import type { Figure } from "./figure.ts";
import { type Caption, fitted, fittedInTwoLines, widthOf } from "./sheets-text.ts";

export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export type Paper = keyof typeof PAPERS;

export const PER_PAGE = [1, 2, 4, 6] as const;

export interface PlacedBoard {
  /** Without its walls. */
  readonly figure: Figure;
  /** The lines around boxes and regions, to be drawn over the figure. Their width is in its units. */
  readonly walls: { readonly path: string; readonly width: number };
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

export interface Page {
  readonly width: number;
  readonly height: number;
  readonly captions: readonly Caption[];
  /** A hairline under the running head. */
  readonly rule: { readonly left: number; readonly right: number; readonly y: number };
  readonly boards: readonly PlacedBoard[];
}

export interface Exhibit {
  readonly position: Position;
  /** Above the grid's left corner: its number and name. */
  readonly label: string;
  /** Above its right corner: its level. */
  readonly level: string;
  /** Below it, one to a line: the rules that the picture does not show. */
  readonly notes: readonly string[];
}

export interface Section {
  /** On the right of the running head. */
  readonly heading: string;
  readonly perPage: number;
  readonly exhibits: readonly Exhibit[];
}

const MARGIN = 48;
const HEAD = 46;
const FOOT = 18;
const GUTTER = 30;
const COLUMNS: Record<number, number> = { 1: 1, 2: 1, 4: 2, 6: 2, 12: 3 };

/** Lazy, so that a book of thousands holds one page's drawings at a time. */
export function* pagesOf(title: string, sections: readonly Section[], paper: Paper): Generator<Page> {
  let number = 0;
  for (const section of sections) {
    for (let first = 0; first < section.exhibits.length; first += section.perPage) {
      yield pageOf(
        title,
        { ...section, exhibits: section.exhibits.slice(first, first + section.perPage) },
        ++number,
        paper,
      );
    }
  }
}

function pageOf(title: string, { heading, perPage, exhibits }: Section, number: number, paper: Paper): Page {
  const [width, height] = PAPERS[paper];
  const [left, right] = [MARGIN, width - MARGIN];
  const columns = COLUMNS[perPage];
  const rows = perPage / columns;
  const size = perPage <= 2 ? 12 : perPage <= 6 ? 10 : 8;
  const noteLines = Math.max(1, ...exhibits.map(({ notes }) => notes.length));
  const [above, below] = [size * 1.7, size * (noteLines + 0.6)];
  const rowHeight = (height - 2 * MARGIN - HEAD - FOOT) / rows;
  const side = Math.min((right - left - GUTTER * (columns - 1)) / columns, rowHeight - above - below);
  const gap = Math.min(GUTTER * 1.6, (right - left - side * columns) / Math.max(1, columns - 1));
  const firstX = (width - side * columns - gap * (columns - 1)) / 2;

  const headY = MARGIN + 16;
  const captions: Caption[] = [
    ...fittedInTwoLines(
      { text: title, x: left, y: headY, anchor: "start", size: 18, colour: "ink", bold: true },
      right - left - 80,
    ),
    { text: heading, x: right, y: headY, anchor: "end", size: 12, colour: "quiet", bold: false },
    {
      text: String(number),
      x: width / 2,
      y: height - MARGIN + 8,
      anchor: "middle",
      size: 9,
      colour: "quiet",
      bold: false,
    },
  ];
  const boards = exhibits.map(({ position, label, level, notes }, index) => {
    const x = firstX + (index % columns) * (side + gap);
    const y =
      MARGIN + HEAD + Math.floor(index / columns) * rowHeight + above + (rowHeight - above - below - side) * 0.35;
    const line = { y: y - size * 0.55, size, colour: "quiet", bold: false } as const;
    const labelRoom = side - widthOf(level, size) - size;
    captions.push(
      fitted({ ...line, text: label, x, anchor: "start", colour: "ink", bold: true }, labelRoom),
      { ...line, text: level, x: x + side, anchor: "end" },
      ...notes.map((text, row) =>
        fitted({ ...line, text, x, y: y + side + size * (row + 1), anchor: "start", size: size * 0.8 }, side),
      ),
    );
    return placed(position, x, y, side);
  });
  return {
    width,
    height,
    captions: captions.filter(({ text }) => text !== ""),
    rule: { left, right, y: headY + 9 },
    boards,
  };
}

/** Walls that shrank with the cells would be lost among the other lines. Cages need room beside them. */
const WALL = { points: 1.7, narrowest: 4, widest: 8, widestByCages: 5.5 };

function placed(position: Position, x: number, y: number, side: number): PlacedBoard {
  const whole = boardFigure(position);
  const widest = position.geometry.cages.length > 0 ? WALL.widestByCages : WALL.widest;
  const walls = whole.primitives.flatMap((each) => (each.role === "box-line" && "path" in each ? each.path : []));
  const width = Math.min(widest, Math.max(WALL.narrowest, (WALL.points * whole.side) / side));
  const figure = { ...whole, primitives: whole.primitives.filter(({ role }) => role !== "box-line") };
  return { figure, walls: { path: walls.join(""), width }, x, y, side };
}
