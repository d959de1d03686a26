/**
 * Joins like shapes that lie side by side into lattices. A handful of clean cells anywhere in a grid thus fixes where
 * the others must be, even if its border is missing or runs into other print.
 */

import { mean } from "../statistics.ts";
import {
  along,
  areaOf,
  centreOf,
  cross,
  distance,
  fitProjection,
  minus,
  type Point,
  type Projection,
  type Quad,
  rectangle,
  turnedQuad,
} from "./plane.ts";

/** Shapes at whole-numbered places, the top left one of which spans (0, 0) to (1, 1). */
export interface Lattice {
  readonly project: Projection;
  readonly columns: number;
  readonly rows: number;
}

interface Tile {
  readonly quad: Quad;
  readonly centre: Point;
  readonly area: number;
  /** Its mean sides. */
  readonly across: Point;
  readonly down: Point;
}

interface Member extends Tile {
  readonly column: number;
  readonly row: number;
}

/** Bounds the work on squared paper and woven cloth. */
const MOST_TILES = 1200;
const FEWEST_MEMBERS = 3;

export function latticesOf(quads: readonly Quad[]): Lattice[] {
  const tiles = quads.map(tileOf).sort((a, b) => b.area - a.area);
  const free = new Set(tiles.slice(0, MOST_TILES));
  const lattices: Lattice[] = [];
  for (const seed of free) {
    free.delete(seed);
    const members: Member[] = [{ ...seed, column: 0, row: 0 }];
    const pitches: number[] = [];
    for (const member of members) {
      for (const tile of free) {
        const link = linkBetween(member, tile);
        if (link === undefined) continue;
        free.delete(tile);
        members.push(link.neighbour);
        pitches.push(link.pitch);
      }
    }
    if (members.length >= FEWEST_MEMBERS) lattices.push(fitLattice(members, mean(pitches)));
  }
  return lattices;
}

function tileOf(quad: Quad): Tile {
  const [a, b, c, d] = quad;
  const across = minus(centreOf([b, c]), centreOf([a, d]));
  const down = minus(centreOf([c, d]), centreOf([a, b]));
  return { quad, centre: centreOf(quad), area: areaOf(quad), across, down };
}

/** A tile as one of the eight neighbours of a member, and how many of their sides apart the two are. */
function linkBetween(member: Member, tile: Tile): { neighbour: Member; pitch: number } | undefined {
  if (tile.area > 1.6 * member.area || member.area > 1.6 * tile.area) return undefined;
  const offset = minus(tile.centre, member.centre);
  const unit = cross(member.across, member.down);
  const right = cross(offset, member.down) / unit;
  const below = cross(member.across, offset) / unit;
  if (!isStep(right) || !isStep(below)) return undefined;
  const pitch = Math.max(Math.abs(right), Math.abs(below));
  if (pitch < 0.5) return undefined;
  const tolerance = 0.25 * Math.sqrt(member.area);
  const aligned = [0, 1, 2, 3]
    .map((turns) => tileOf(turnedQuad(tile.quad, turns)))
    .find(({ across, down }) => distance(across, member.across) < tolerance && distance(down, member.down) < tolerance);
  const column = member.column + Math.round(right / pitch);
  const row = member.row + Math.round(below / pitch);
  return aligned && { neighbour: { ...aligned, column, row }, pitch };
}

/** None, or one side and the width of a line. */
function isStep(sides: number): boolean {
  const length = Math.abs(sides);
  return length < 0.25 || (length > 0.9 && length < 1.55);
}

function fitLattice(members: readonly Member[], pitch: number): Lattice {
  const left = Math.min(...members.map(({ column }) => column));
  const top = Math.min(...members.map(({ row }) => row));
  const sources = members.flatMap(({ column, row }) => rectangle(column, row, column + 1, row + 1));
  const targets = members.flatMap(({ quad, centre }) =>
    quad.map((corner) => along(centre, minus(corner, centre), pitch)),
  );
  const project = fitProjection(sources, targets);
  return {
    project: (column, row) => project(column + left, row + top),
    columns: Math.max(...members.map(({ column }) => column)) - left + 1,
    rows: Math.max(...members.map(({ row }) => row)) - top + 1,
  };
}
