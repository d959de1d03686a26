import type { Cell } from "./names.ts";

/** The cells that share an edge with this one. */
export function edgeNeighbours(size: number, cell: Cell): Cell[] {
  const column = cell % size;
  const sideways = [...(column > 0 ? [cell - 1] : []), ...(column < size - 1 ? [cell + 1] : [])];
  return [cell - size, ...sideways, cell + size].filter((other) => other >= 0 && other < size * size);
}

/** Splits cells into the pieces that hang together edge to edge. Each piece starts with its earliest member of `cells`. */
export function piecesOf(size: number, cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells);
  const pieces: Cell[][] = [];
  for (const start of cells) {
    if (!left.delete(start)) continue;
    const piece = [start];
    for (const cell of piece) piece.push(...edgeNeighbours(size, cell).filter((next) => left.delete(next)));
    pieces.push(piece);
  }
  return pieces;
}
