/** The pages of a puzzle book as plain data. PDF and SVG are both written from them. Lengths are in points. */

import type { Position } from "../board/position.ts";
import { boardFigure } from "./board.ts";
import type { Figure } from "./figure.ts";
import type { Colour } from "./paint.ts";

export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export type Paper = keyof typeof PAPERS;

export const PER_PAGE = [1, 2, 4, 6] as const;

export interface Caption {
  readonly text: string;
  /** The point of the baseline that `anchor` names. */
  readonly x: number;
  readonly y: number;
  readonly anchor: "start" | "middle" | "end";
  readonly size: number;
  readonly colour: Colour;
  readonly bold: boolean;
}

export interface Page {
  readonly width: number;
  readonly height: number;
  readonly captions: readonly Caption[];
  /** A hairline under the running head. */
  readonly rule: { readonly left: number; readonly right: number; readonly y: number };
  readonly boards: readonly {
    readonly figure: Figure;
    readonly x: number;
    readonly y: number;
    readonly side: number;
  }[];
}

export interface Exhibit {
  readonly position: Position;
  /** Above the grid's left corner: its number and name. */
  readonly label: string;
  /** Above its right corner: its level. */
  readonly level: string;
  /** Below it: any rule that the picture does not show. */
  readonly note: string;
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
  const [above, below] = [size * 1.7, size * 1.6];
  const rowHeight = (height - 2 * MARGIN - HEAD - FOOT) / rows;
  const side = Math.min((right - left - GUTTER * (columns - 1)) / columns, rowHeight - above - below);
  const gap = Math.min(GUTTER * 1.6, (right - left - side * columns) / Math.max(1, columns - 1));
  const firstX = (width - side * columns - gap * (columns - 1)) / 2;

  const headY = MARGIN + 16;
  const captions: Caption[] = [
    fitted({ text: title, x: left, y: headY, anchor: "start", size: 18, colour: "ink", bold: true }, right - left - 80),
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
  const boards = exhibits.map(({ position, label, level, note }, index) => {
    const x = firstX + (index % columns) * (side + gap);
    const y =
      MARGIN + HEAD + Math.floor(index / columns) * rowHeight + above + (rowHeight - above - below - side) * 0.35;
    const line = { y: y - size * 0.55, size, colour: "quiet", bold: false } as const;
    const labelRoom = side - widthOf(level, size) - size;
    captions.push(
      fitted({ ...line, text: label, x, anchor: "start", colour: "ink", bold: true }, labelRoom),
      { ...line, text: level, x: x + side, anchor: "end" },
      fitted({ ...line, text: note, x, y: y + side + size, anchor: "start", size: size * 0.8 }, side),
    );
    return { figure: boardFigure(position), x, y, side };
  });
  return {
    width,
    height,
    captions: captions.filter(({ text }) => text !== ""),
    rule: { left, right, y: headY + 9 },
    boards,
  };
}

const SMALLEST_SHARE = 0.55;

/** Shrinks a text to its room, and cuts it short where that is not enough. */
function fitted(caption: Caption, room: number): Caption {
  const size = caption.size * Math.max(SMALLEST_SHARE, Math.min(1, room / widthOf(caption.text, caption.size)));
  let kept = "";
  let used = 0;
  for (const character of caption.text) {
    used += widthOf(character, size);
    if (used > room + 0.01) return { ...caption, size, text: `${[...kept].slice(0, -1).join("")}…` };
    kept += character;
  }
  return { ...caption, size };
}

/** On the generous side, since an SVG's font is the viewer's choice. */
function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const character of text)
    ems += /[ .,:;'il]/.test(character)
      ? 0.32
      : /[MWmw\u2e80-\u{10ffff}]/u.test(character)
        ? 1
        : /\p{Lu}/u.test(character)
          ? 0.74
          : 0.6;
  return ems * size;
}
