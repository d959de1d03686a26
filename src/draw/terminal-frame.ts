/** Sets the cells' texts in a frame of box-drawing characters: heavy walls for boxes and regions, light for cages. */

import type { Geometry } from "../board/geometry.ts";
import type { Cell } from "../board/names.ts";
import { piecesOf } from "../board/neighbours.ts";

/** A text that may hold colour codes, which take no room. */
export interface CellText {
  readonly text: string;
  readonly width: number;
}

const [NONE, LIGHT, HEAVY] = [0, 1, 2];

/** Indexed by the walls up, down, left and right of a corner, as a number in base 3. */
const CORNERS = " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
const HORIZONTALS = " ─━";
const VERTICALS = " │┃";

export function framed(geometry: Geometry, texts: readonly CellText[]): string[] {
  const { size } = geometry;
  const lines = Array.from({ length: size + 1 }, (_, line) => line);
  const cellAt = (row: number, column: number): Cell | undefined =>
    row >= 0 && row < size && column >= 0 && column < size ? row * size + column : undefined;
  const wallLeftOf = (row: number, column: number): number =>
    wall(geometry, cellAt(row, column - 1), cellAt(row, column));
  const wallAbove = (row: number, column: number): number =>
    wall(geometry, cellAt(row - 1, column), cellAt(row, column));
  const labels = cageLabels(geometry);

  // A line of the frame with no wall anywhere on it is left out.
  const hasRule = lines.map((row) => lines.some((column) => wallAbove(row, column) !== NONE));
  const hasBar = lines.map((column) => lines.some((row) => wallLeftOf(row, column) !== NONE));
  const widths = lines.slice(0, size).map((column) => {
    const cells = lines.slice(0, size).map((row) => row * size + column);
    return Math.max(...cells.map((cell) => Math.max(texts[cell].width, labels.get(cell)?.length ?? 0)));
  });
  const across = (bar: (column: number) => string, cell: (column: number) => string): string =>
    lines.map((column) => (hasBar[column] ? bar(column) : "") + (column < size ? cell(column) : "")).join("");

  const rule = (row: number): string =>
    across(
      (column) => {
        const walls = [
          wallLeftOf(row - 1, column),
          wallLeftOf(row, column),
          wallAbove(row, column - 1),
          wallAbove(row, column),
        ];
        return CORNERS[walls.reduce((index, each) => index * 3 + each)];
      },
      (column) => (labels.get(row * size + column) ?? "").padEnd(widths[column], HORIZONTALS[wallAbove(row, column)]),
    );
  const cells = (row: number): string =>
    across(
      (column) => VERTICALS[wallLeftOf(row, column)],
      (column) => {
        const { text, width } = texts[row * size + column];
        return text + " ".repeat(widths[column] - width);
      },
    );
  return lines.flatMap((row) => [...(hasRule[row] ? [rule(row)] : []), ...(row < size ? [cells(row)] : [])]);
}

function wall({ housesOf, cageOf }: Geometry, a: Cell | undefined, b: Cell | undefined): number {
  if (a === undefined || b === undefined) return a === b ? NONE : HEAVY;
  const areaOf = (cell: Cell) => housesOf[cell].find(({ kind }) => kind === "box" || kind === "region");
  if (areaOf(a) === areaOf(b)) return cageOf[a] === cageOf[b] ? NONE : LIGHT;
  // In a killer the cages matter most, so a box's wall opens where a cage crosses it.
  return cageOf[a] !== undefined && cageOf[a] === cageOf[b] ? NONE : HEAVY;
}

/** A cage's sum stands on the wall above its first cell. A cage in several pieces has one letter on each. */
function cageLabels(geometry: Geometry): Map<Cell, string> {
  const labels = new Map<Cell, string>();
  let lettered = 0;
  for (const cage of geometry.cages) {
    const [first, ...others] = piecesOf(geometry.size, cage.cells).map(([start]) => start);
    const letter = others.length > 0 ? String.fromCharCode("a".charCodeAt(0) + (lettered++ % 26)) : "";
    labels.set(first, `${cage.sum ?? "?"}${letter}`);
    for (const start of others) labels.set(start, letter);
  }
  return labels;
}
