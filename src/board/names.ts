import type { Digit } from "./digits.ts";

/** A cell's index in reading order, from 0. */
export type Cell = number;

/** `"r1c3"`: row 1, column 3. Both are decimal at every size. */
export type CellName = string;

/** `"r1c3=7"`: the digit 7 in r1c3. The digit is decimal at every size. */
export type CandidateName = string;

export type HouseKind = "row" | "column" | "box" | "region" | "diagonal" | "window" | "house";

/** A kind and a number from 1, such as `"row-4"` or `"box-5"`. `"diagonal-1"` falls and `"diagonal-2"` rises. */
export type HouseName = string;

export function cellName(size: number, cell: Cell): CellName {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** The cell of that name in either letter case, or undefined if the grid has none. */
export function parseCell(size: number, name: string): Cell | undefined {
  const match = /^r([1-9]\d?)c([1-9]\d?)$/i.exec(name);
  if (match === null) return undefined;
  const row = Number(match[1]);
  const column = Number(match[2]);
  return row <= size && column <= size ? (row - 1) * size + column - 1 : undefined;
}

export function candidateName(size: number, cell: Cell, digit: Digit): CandidateName {
  return `${cellName(size, cell)}=${digit}`;
}

/** The candidate of that name, or undefined if the grid has none. */
export function parseCandidate(size: number, name: string): { cell: Cell; digit: Digit } | undefined {
  const match = /^(\w+)=([1-9]\d?)$/.exec(name);
  if (match === null) return undefined;
  const cell = parseCell(size, match[1]);
  const digit = Number(match[2]);
  return cell !== undefined && digit <= size ? { cell, digit } : undefined;
}

/** The two halves of a well-formed candidate name. */
export function splitCandidate(name: CandidateName): { cell: CellName; digit: Digit } {
  const [cell, digit] = name.split("=");
  return { cell, digit: Number(digit) };
}

/** The two halves of a well-formed house name. */
export function splitHouse(name: HouseName): { kind: HouseKind; number: number } {
  const [kind, number] = name.split("-");
  return { kind: kind as HouseKind, number: Number(number) };
}
