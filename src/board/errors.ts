import { errorMaker } from "./error.ts";

export const boardErrors = {
  "not-a-puzzle": (p: { found: string }) =>
    `expected a grid string, an array of rows or a puzzle record, but found ${p.found}`,
  "cell-count": (p: { found: number; expected: number }) => `the grid has ${p.found} cells instead of ${p.expected}`,
  "row-length": (p: { row: number; found: number; expected: number }) =>
    `row ${p.row} has ${p.found} cells instead of ${p.expected}`,
  "bad-digit": (p: { cell: string; found: string; size: number }) =>
    `${p.cell} holds "${p.found}", which is neither a blank nor a digit from 1 to ${p.size}`,
  "bad-size": (p: { found: string; smallest: number; largest: number }) =>
    `the size must be a whole number from ${p.smallest} to ${p.largest}, not ${p.found}`,
  "bad-box": (p: { size: number }) => `a box is [rows, columns], and their product must be ${p.size}`,
  "no-box": (p: { size: number }) =>
    `a ${p.size}x${p.size} grid has no rectangular boxes: give regions, or "box": null for none`,
  "bad-cell": (p: { found: string; size: number }) =>
    `"${p.found}" is not a cell: cells run from r1c1 to r${p.size}c${p.size}`,
  "repeated-cell": (p: { cell: string }) => `${p.cell} is listed twice`,
  "region-size": (p: { cell: string; found: number; expected: number }) =>
    `the region of ${p.cell} has ${p.found} cells instead of ${p.expected}`,
  "group-size": (p: { found: number; expected: number }) => `${p.found} cells are listed instead of ${p.expected}`,
  "cage-size": (p: { found: number; size: number }) => `a cage has 1 to ${p.size} cells, not ${p.found}`,
  "cage-sum": (p: { cell: string; found: string; least: number; most: number }) =>
    `the cage at ${p.cell} must add up to between ${p.least} and ${p.most}, not ${p.found}`,
  "cage-overlap": (p: { cell: string }) => `${p.cell} lies in two cages`,
  "unknown-rule": (p: { found: string; known: string }) =>
    `the rule "${p.found}" is not supported; the rules are ${p.known}`,
  "no-windows": (p: { size: number }) => `windoku needs a 4x4, 9x9, 16x16 or 25x25 grid, not ${p.size}x${p.size}`,
  "unknown-field": (p: { found: string }) =>
    `the field "${p.found}" is not supported; ignoring it could solve another puzzle`,
  "field-type": (p: { expected: string; found: string }) => `expected ${p.expected}, but found ${p.found}`,
  "newer-version": (p: { found: string; newest: number }) =>
    `this record has version ${p.found}, and this release reads up to version ${p.newest}: update Ninefold`,
  "entry-on-given": (p: { cell: string }) => `${p.cell} has both a given and a different entry`,
  "bad-option": (p: { option: string; found: string; expected: string }) =>
    `${p.option} cannot be "${p.found}"; expected ${p.expected}`,
};

export const boardError = /* @__PURE__ */ errorMaker(boardErrors);
