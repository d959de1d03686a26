/** Changes to a puzzle's size, boxes, rules, cages and regions. */

import { type Puzzle, type Rule, symbolOf } from "../../index.ts";
import { cellName, cellOf, emptyPuzzle } from "./edits.ts";

export const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);

export type Box = readonly [rows: number, columns: number];

/** Every box that fits, the usual one first. */
export function boxesFor(size: number): Box[] {
  const boxes: Box[] = [];
  for (let rows = 2; rows < size; rows++) if (size % rows === 0) boxes.push([rows, size / rows]);
  return boxes.sort((a, b) => Math.abs(a[0] - a[1]) - Math.abs(b[0] - b[1]));
}

export function allowsRule(size: number, rule: string): boolean {
  return rule !== "windoku" || Number.isInteger(Math.sqrt(size));
}

/** An empty grid of another size, with those of the rules that still apply. */
export function resized({ rules }: Puzzle, size: number): Puzzle {
  return {
    ...emptyPuzzle(size),
    box: boxesFor(size)[0] ?? null,
    rules: rules?.filter((rule) => allowsRule(size, rule)),
  };
}

export function withBox({ regions, ...puzzle }: Puzzle, box: Box | null): Puzzle {
  return { ...puzzle, box };
}

export function withRule(puzzle: Puzzle, rule: Rule, applies: boolean): Puzzle {
  const others = puzzle.rules?.filter((other) => other !== rule) ?? [];
  return { ...puzzle, rules: applies ? [...others, rule] : others };
}

export function cageAt(puzzle: Puzzle, cell: number): { cells: number[]; sum?: number } | undefined {
  const cage = puzzle.cages?.find(({ cells }) => cells.includes(cellName(puzzle, cell)));
  return cage && { sum: cage.sum, cells: cage.cells.map((name) => cellOf(puzzle, name)) };
}

/** Takes out every cage that has one of the cells. */
export function withoutCages(puzzle: Puzzle, cells: readonly number[]): Puzzle {
  const isTouched = (name: string): boolean => cells.includes(cellOf(puzzle, name));
  return { ...puzzle, cages: puzzle.cages?.filter((cage) => !cage.cells.some(isTouched)) };
}

export function withCage(puzzle: Puzzle, cells: readonly number[], sum?: number): Puzzle {
  const cage = { sum, cells: cells.map((cell) => cellName(puzzle, cell)) };
  return { ...puzzle, cages: [...(withoutCages(puzzle, cells).cages ?? []), cage] };
}

/** The least and the most that so many different digits add up to. */
export function sumRange(size: number, count: number): [least: number, most: number] {
  const least = (count * (count + 1)) / 2;
  return [least, count * (size + 1) - least];
}

/** Regions while they are drawn: for each cell its region from 1, or 0. */
export interface RegionDraft {
  readonly regions: readonly number[];
  readonly brush: number;
}

export function regionDraftOf({ regions, givens }: Puzzle): RegionDraft {
  return { regions: Array.from(givens, (_, cell) => Number.parseInt(regions?.[cell] ?? "0", 36)), brush: 1 };
}

export function cellsIn({ regions }: RegionDraft, region: number): number {
  return regions.filter((other) => other === region).length;
}

/** The regions that have too few or too many cells. */
export function unfinishedRegions(draft: RegionDraft): number[] {
  const size = Math.sqrt(draft.regions.length);
  return Array.from({ length: size }, (_, index) => index + 1).filter((region) => cellsIn(draft, region) !== size);
}

/** When a region is full the brush moves on to the next, and the last region takes the cells that are left. */
export function painted(draft: RegionDraft, cell: number, region: number): RegionDraft {
  const next = { ...draft, regions: draft.regions.with(cell, region) };
  const open = unfinishedRegions(next);
  if (region === 0 || open.length === 0 || open.includes(region)) return next;
  const [brush] = open;
  return { regions: open.length === 1 ? next.regions.map((other) => other || brush) : next.regions, brush };
}

export function withRegions({ box, ...puzzle }: Puzzle, { regions }: RegionDraft): Puzzle {
  return { ...puzzle, regions: regions.map(symbolOf).join("") };
}
