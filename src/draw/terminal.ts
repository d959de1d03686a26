/**
 * A board for a terminal. Colour is never the only signal: as on the forums, `*` follows a cell that a step rests on,
 * `-` stands before an eliminated candidate and `=` before a placed digit; without colour, givens stand in brackets.
 */

import { digitsOf, symbolOf } from "../board/digits.ts";
import { type Cell, candidateName, splitCandidate } from "../board/names.ts";
import type { Position } from "../board/position.ts";
import type { Highlight } from "./highlight.ts";
import { type CellText, framed } from "./terminal-frame.ts";

/** Select Graphic Rendition codes. */
const STYLES = {
  plain: "",
  given: "1",
  entry: "36",
  faint: "2",
  key: "1;33",
  extra: "1;35",
  placed: "1;32",
  eliminated: "1;31",
};

type Piece = readonly [text: string, style: keyof typeof STYLES];

export function terminalBoard(position: Position, highlight: Highlight, colour: boolean): string {
  const { geometry, givens, entries } = position;
  const { size, cellNames } = geometry;
  const marks = position.marks ?? position.candidates;
  const keys = new Set([...(highlight.key ?? []), ...(highlight.true ?? []), ...(highlight.false ?? [])]);
  const extras = new Set(highlight.extra);
  const placed = new Map((highlight.place ?? []).map(splitCandidate).map(({ cell, digit }) => [cell, digit]));
  const starred = new Set([...keys, ...extras].map((name) => splitCandidate(name).cell));
  const bracketsGivens = !colour && entries !== undefined && marks === undefined;

  const candidatePiece = (cell: Cell, digit: number): Piece => {
    const name = candidateName(size, cell, digit);
    if (highlight.eliminate?.includes(name)) return [`-${symbolOf(digit)}`, "eliminated"];
    return [symbolOf(digit), extras.has(name) ? "extra" : keys.has(name) ? "key" : "faint"];
  };
  const piecesOf = (cell: Cell): Piece[] => {
    const digit = placed.get(cellNames[cell]);
    if (digit !== undefined) return [[`=${symbolOf(digit)} `, "placed"]];
    if (givens[cell] !== 0)
      return [[bracketsGivens ? `[${symbolOf(givens[cell])}]` : ` ${symbolOf(givens[cell])} `, "given"]];
    if (entries?.[cell]) return [[` ${symbolOf(entries[cell])} `, "entry"]];
    // A ring is a blank in a diagonal, a window or another house that has no walls.
    if (!marks?.[cell])
      return [[geometry.housesOf[cell].some(({ kind }) => !WALLED.includes(kind)) ? " ○ " : " · ", "faint"]];
    const candidates = digitsOf(marks[cell]).map((each) => candidatePiece(cell, each));
    return [[" ", "plain"], ...candidates, starred.has(cellNames[cell]) ? ["*", "key"] : [" ", "plain"]];
  };
  const textOf = (pieces: readonly Piece[]): CellText => ({
    text: pieces
      .map(([text, style]) => (colour && style !== "plain" ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text))
      .join(""),
    width: pieces.reduce((width, [text]) => width + text.length, 0),
  });

  const texts = cellNames.map((_, cell) => textOf(piecesOf(cell)));
  const { rules = [] } = geometry.shape;
  return [...framed(geometry, texts), ...(rules.length > 0 ? [rules.join(", ")] : [])].join("\n");
}

const WALLED = ["row", "column", "box", "region"];
