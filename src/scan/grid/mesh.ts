import { range } from "../statistics.ts";
import { areaOf, type Point, type Projection, type Quad } from "./plane.ts";

/** Cells along a side of the only grid that is read, and of one of its boxes. */
export const SIZE = 9;
export const BOX = 3;
export const CELLS = SIZE * SIZE;

/** Where the lines of a grid cross in the picture, by row and then column. Unlike four corners, it can follow a bend. */
export type Mesh = readonly (readonly Point[])[];

export function meshOf(project: Projection): Mesh {
  return range(SIZE + 1).map((row) => range(SIZE + 1).map((column) => project(column, row)));
}

export function cornersOf(mesh: Mesh): Quad {
  return [mesh[0][0], mesh[0][SIZE], mesh[SIZE][SIZE], mesh[SIZE][0]];
}

export function cellCorners(mesh: Mesh, cell: number): Quad {
  const row = Math.floor(cell / SIZE);
  const column = cell % SIZE;
  return [mesh[row][column], mesh[row][column + 1], mesh[row + 1][column + 1], mesh[row + 1][column]];
}

/** The mean side of a cell, in pixels. */
export function cellSide(mesh: Mesh): number {
  return Math.sqrt(Math.abs(areaOf(cornersOf(mesh)))) / SIZE;
}

/** The same grid with its top right corner taken for the top left, that many times. */
export function turnedMesh(mesh: Mesh, turns: number): Mesh {
  if (turns === 0) return mesh;
  return turnedMesh(
    meshOf((column, row) => mesh[column][SIZE - row]),
    turns - 1,
  );
}

/** The place in a cell that is those shares of the way across and down. */
export function placeIn([a, b, c, d]: Quad, across: number, down: number): Point {
  const both = across * down;
  return {
    x: a.x + (b.x - a.x) * across + (d.x - a.x) * down + (a.x - b.x + c.x - d.x) * both,
    y: a.y + (b.y - a.y) * across + (d.y - a.y) * down + (a.y - b.y + c.y - d.y) * both,
  };
}
