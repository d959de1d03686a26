/** Finds the puzzles in bracketed data: arrays of cells, strings, our own records and results, and other objects. */

import { excerpt } from "../../board/error.ts";
import { positionOf, puzzleOf } from "../../board/position.ts";
import { LARGEST_SIZE, type Puzzle, SMALLEST_SIZE } from "../../board/puzzle.ts";
import { isBlank } from "../cells.ts";
import { plainTwin } from "../characters.ts";
import { formatError } from "../errors.ts";
import { readFPuzzles } from "../exchange/f-puzzles.ts";
import { attempt, type Finding, type Found, isFound, isFull } from "../finding.ts";
import { readFlat, readString, roundedError } from "../flat.ts";
import { isAnswerName, namesRule, PUZZLE_NAMES } from "../names.ts";
import { readLine } from "../one-line.ts";
import { sizeOfTable, widthOf } from "../rows/cut.ts";
import { readGrid } from "../rows/grid.ts";
import type { CellRow, Table } from "../rows/split.ts";
import { type Sizes, sizeOfCells } from "../sizes.ts";
import { Branch, isList, plainValue, shown, type Value } from "./tree.ts";

const GRID = { name: "grid" } as const;
const SHAPE_FIELDS = ["box", "regions", "rules", "houses", "pairs", "cages"];
const MOST_CELLS = LARGEST_SIZE ** 2;

export function findInValue(value: Value, line: number, sizes: Sizes): Finding[] {
  if (typeof value === "string") return findInText(value, line, sizes);
  if (!(value instanceof Branch)) return [];
  if (value.keys) return findInObject(value, sizes);
  const grid = value.isCut ? undefined : gridIn(value, sizes);
  return grid ? [grid] : findInItems(value, sizes);
}

export function findInItems({ items, keys, lines }: Branch, sizes: Sizes): Finding[] {
  const findings: Finding[] = [];
  items.forEach((item, at) => {
    if (typeof item === "number" || (keys && isAnswerName(keys[at]))) return;
    for (const finding of findInValue(item, lines[at], sizes)) findings.push(finding);
  });
  return findings;
}

export function isPuzzleObject({ keys, items }: Branch): boolean {
  return keys?.some((key, at) => PUZZLE_NAMES.includes(key.toLowerCase()) && items[at] !== null) ?? false;
}

export function isRow(value: Value): boolean {
  return cellsOfRow(value) !== undefined;
}

function findInText(text: string, line: number, sizes: Sizes): Finding[] {
  if (text.length < SMALLEST_SIZE ** 2 || text.includes("://")) return [];
  const findings = readLine(plainTwin(text.replace(/\r?\n/g, " ")), line, sizes);
  return findings.map((finding) =>
    isFound(finding) ? { ...finding, layout: { ...finding.layout, ...GRID } } : finding,
  );
}

function cellOf(value: Value): string {
  if (value === null) return "";
  return value instanceof Branch ? shown(value) : plainTwin(String(value)).trim();
}

/** The cells of a list that holds little else. */
function cellsOfList({ items }: Branch): string[] | undefined {
  if (items.length < SMALLEST_SIZE || items.length > MOST_CELLS + 1) return undefined;
  const cells = items.map(cellOf);
  const sound = cells.filter((cell) => /^(?:\w|1\d|2[0-5])$/.test(cell) || isBlank(cell));
  return sound.length >= cells.length * 0.75 ? cells : undefined;
}

function cellsOfRow(value: Value): string[] | undefined {
  if (isList(value)) return value.items.length <= LARGEST_SIZE + 1 ? cellsOfList(value) : undefined;
  if (typeof value !== "string" || value.length > 3 * LARGEST_SIZE) return undefined;
  const isSpaced = /^\S(?:[ ,|]+\S){5,}$/.test(value.trim()) || /\S{3} \S{3} \S{3}/.test(value);
  const cells = Array.from(isSpaced ? value.replace(/[ ,|]/g, "") : value, (cell) => cell.trim());
  const strays = cells.filter((cell) => !/[\dA-Y]/.test(cell) && !isBlank(cell)).length;
  const isWord = cells.length < 10 && /[A-Z]{2}/.test(value);
  return cells.length >= SMALLEST_SIZE && cells.length <= LARGEST_SIZE && strays <= 1 && !isWord ? cells : undefined;
}

function gridIn(list: Branch, sizes: Sizes): Finding | undefined {
  const flat = cellsOfList(list);
  if (flat) {
    const isNearly = flat.length > 70 && flat.every((cell) => cell.length < 2 || isBlank(cell));
    const isGrid = isNearly || (flat.some((cell) => /[1-9A-Y]/.test(cell)) && sizeOfCells(flat, sizes) !== undefined);
    return isGrid ? readFlat(flat, "grid", list.line, sizes) : undefined;
  }
  const { items, lines } = list;
  if (items.length < 3 || items.length > LARGEST_SIZE + 1 || items.filter(isRow).length <= items.length / 2)
    return undefined;
  const rows = items.map((item, at): CellRow => {
    const cells = cellsOfRow(item) ?? (isList(item) ? item.items.map(cellOf) : [...cellOf(item)]);
    return { cells, line: lines[at], gap: 0, style: "sheet", pieces: cells, text: "" };
  });
  const table: Table = { rows, name: "grid" };
  const size = sizes.stated ?? sizeOfTable(table);
  const width = widthOf(rows);
  // Code is full of small tables of numbers, and sixteen cells with no digit above 4 are a puzzle of their own.
  const areSmallest = width === 16 && rows.every((row) => /^[0-4.]+$/.test(row.cells.join("")));
  if (Math.abs(width - size) > 1 || (size < 6 && rows.length !== size) || areSmallest) return undefined;
  const finding = attempt(list.line, () => readGrid({ rows }, size, table));
  return isFound(finding) ? { ...finding, form: undefined } : finding;
}

function findInObject(object: Branch, sizes: Sizes): Finding[] {
  const { line } = object;
  const record =
    object.get("record") ??
    (object.get("size") !== undefined && object.get("givens") !== undefined ? object : undefined);
  if (record instanceof Branch && record.keys && typeof record.get("givens") === "string") {
    return [
      withAnswer(
        attempt(line, () => foundRecord(plainValue(record), line)),
        object,
      ),
    ];
  }
  const grid = object.get("grid");
  if (
    isList(grid) &&
    isList(grid.items[0]) &&
    grid.items[0].items.some((cell) => cell instanceof Branch && cell.opener === "{")
  ) {
    return [attempt(line, () => readFPuzzles(plainValue(object), line))];
  }
  if (object.get("cells") instanceof Branch && (object.get("regions") ?? object.get("cellSize")) !== undefined) {
    return [formatError("unsupported-format", { format: "SudokuPad" }, { line })];
  }
  const named = findByName(object, sizes);
  const error = object.get("error");
  if (error && !named.some(isFound)) {
    const found = shown((error instanceof Branch && (error.get("code") ?? error.get("message"))) || error);
    return [formatError("earlier-failure", { found }, { line })];
  }
  const findings = named.length > 0 ? named : findInItems(object, sizes);
  if (findings.length === 0) return missingPuzzle(object, sizes);
  const ruled = findings.map((finding) =>
    isFound(finding) ? attempt(line, () => withRules(finding, object)) : finding,
  );
  return ruled.length === 1 ? [withAnswer(ruled[0], object)] : ruled;
}

function foundRecord(record: unknown, line: number): Found {
  return { puzzle: puzzleOf(positionOf(record as Puzzle)), line, layout: GRID, form: "record" };
}

function indexOfName({ keys = [] }: Branch, name: string): number {
  return keys.findIndex((key) => key.length === name.length && key.toLowerCase() === name);
}

/** Beside a key such as `puzzle`, every other field is a remark. */
function findByName(object: Branch, sizes: Sizes): Finding[] {
  const size = object.get("size");
  const known = typeof size === "number" ? { stated: sizes.stated, last: size } : sizes;
  for (const name of PUZZLE_NAMES) {
    const at = indexOfName(object, name);
    if (at < 0) continue;
    const [value, line] = [object.items[at], object.lines[at]];
    const isBare = typeof value === "string" && /^[.\d]{16,}$/.test(value);
    const findings = isBare ? [readString(value, "grid", line, known)] : findInValue(value, line, known);
    if (findings.length > 0)
      return findings.map((finding) => (isFound(finding) ? { ...finding, form: "record" } : finding));
  }
  return [];
}

/** An object that names a puzzle keeps its place in the results even if it holds none. */
function missingPuzzle(object: Branch, sizes: Sizes): Finding[] {
  const { keys = [], items, lines } = object;
  const at = PUZZLE_NAMES.map((name) => indexOfName(object, name)).find((index) => index >= 0);
  if (at === undefined) return findInValue(items[keys.findIndex(isAnswerName)] ?? null, object.line, sizes);
  const [found, line] = [shown(items[at]), lines[at]];
  const isRemark = /^[a-z]{2}|^\d{1,4}$/i.test(found) && items[at] !== null && !keys.some(isAnswerName);
  if (isRemark) return [];
  return [roundedError(found, line) ?? formatError("missing-puzzle", { field: excerpt(keys[at]), found }, { line })];
}

/** Rules that stand beside a grid are applied if they are spelt as in our record, and refused otherwise. */
function withRules(found: Found, object: Branch): Found {
  const shape: Record<string, unknown> = {};
  object.keys?.forEach((key, at) => {
    const value = object.items[at];
    if (!value || (value instanceof Branch && value.items.length === 0)) return;
    if (SHAPE_FIELDS.includes(key) && (key === "regions" || isList(value))) shape[key] = plainValue(value);
    else if (namesRule(key)) throw formatError("unsupported-rule", { rule: excerpt(key) });
    else if (
      /^(?:variant|type|kind|mode|rules?)$/i.test(key) &&
      typeof value === "string" &&
      (namesRule(value) || /^x$/i.test(value))
    ) {
      throw formatError("unsupported-rule", { rule: excerpt(value) });
    }
  });
  if (Object.keys(shape).length === 0) return found;
  return { ...found, ...foundRecord({ ...found.puzzle, ...shape }, found.line) };
}

function withAnswer(finding: Finding, object: Branch): Finding {
  const value = object.items[object.keys?.findIndex(isAnswerName) ?? -1];
  if (!isFound(finding) || !value) return finding;
  const known = { stated: finding.puzzle.size };
  const [answer] =
    typeof value === "string"
      ? [readString(value, "line", finding.line, known)]
      : findInValue(value, finding.line, known);
  return isFound(answer) && isFull(answer.puzzle) ? { ...finding, answer: answer.puzzle.givens } : finding;
}
