import type { Cell } from "../board/names.ts";

export const SYMMETRIES = ["none", "rotational", "mirror", "diagonal"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** Cells that a symmetry maps onto one another, and that are therefore given or blank together. */
export type Orbit = readonly Cell[];

const IMAGES: Record<Symmetry, (row: number, column: number, last: number) => [number, number]> = {
  none: (row, column) => [row, column],
  rotational: (row, column, last) => [last - row, last - column],
  mirror: (row, column, last) => [row, last - column],
  diagonal: (row, column) => [column, row],
};

const known = new Map<string, Orbit[]>();

export function orbitsOf(size: number, symmetry: Symmetry): readonly Orbit[] {
  const key = symmetry + size;
  const orbits = known.get(key) ?? [];
  if (orbits.length > 0) return orbits;
  known.set(key, orbits);
  for (let cell = 0; cell < size * size; cell++) {
    const [row, column] = IMAGES[symmetry](Math.floor(cell / size), cell % size, size - 1);
    const image = row * size + column;
    if (image >= cell) orbits.push(image === cell ? [cell] : [cell, image]);
  }
  return orbits;
}
