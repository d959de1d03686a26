/** Checks a shape that came from outside, and brings it to one normal form. */

import { symbolOf } from "./digits.ts";
import { excerpt } from "./error.ts";
import { boardError } from "./errors.ts";
import { type Cell, type CellName, cellName, parseCell } from "./names.ts";
import { defaultBox, LARGEST_SIZE, RULES, type Rule, type Shape, SMALLEST_SIZE } from "./puzzle.ts";

type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listAt(value: unknown, field: string): readonly unknown[] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return Array.from(value);
  throw boardError("field-type", { expected: "[…]", found: excerpt(value) }, { field });
}

export function textAt(value: unknown, field: string): string {
  if (typeof value === "string") return value;
  throw boardError("field-type", { expected: '"…"', found: excerpt(value) }, { field });
}

export function checkSize(size: unknown): number {
  if (typeof size === "number" && Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE) return size;
  const params = { found: excerpt(size), smallest: SMALLEST_SIZE, largest: LARGEST_SIZE };
  throw boardError("bad-size", params, { field: "size" });
}

/** Equal shapes come out equal: the box spelt out, regions renumbered, lists sorted, empty lists left out. */
export function normalShape(fields: Fields): Shape {
  const size = checkSize(fields.size);
  const rules = normalRules(size, fields.rules);
  const houses = groupsAt(size, fields.houses, "houses", size);
  const pairs = groupsAt(size, fields.pairs, "pairs", 2) as [CellName, CellName][];
  const cages = normalCages(size, fields.cages);
  return {
    size,
    ...(fields.regions === undefined
      ? { box: normalBox(size, fields.box) }
      : { regions: normalRegions(size, fields.regions) }),
    ...(rules.length > 0 && { rules }),
    ...(houses.length > 0 && { houses }),
    ...(pairs.length > 0 && { pairs }),
    ...(cages.length > 0 && { cages }),
  };
}

function normalBox(size: number, value: unknown): [number, number] | null {
  if (value === null) return null;
  const box = value === undefined ? defaultBox(size) : value;
  if (box === undefined) throw boardError("no-box", { size }, { field: "box" });
  const isSide = (side: unknown): boolean => Number.isInteger(side) && Number(side) > 0;
  if (!Array.isArray(box) || box.length !== 2 || !box.every(isSide) || box[0] * box[1] !== size) {
    throw boardError("bad-box", { size }, { field: "box" });
  }
  // A box one cell thick is a row or a column over again.
  return box.includes(1) ? null : [box[0], box[1]];
}

function normalRegions(size: number, value: unknown): string {
  const place = { field: "regions" };
  const text = textAt(value, place.field);
  if (text.length !== size * size) throw boardError("cell-count", { found: text.length, expected: size * size }, place);
  const labels = text.split("");
  const order = [...new Set(labels)];
  for (const label of order) {
    const found = labels.filter((other) => other === label).length;
    if (found !== size) {
      throw boardError("region-size", { cell: cellName(size, labels.indexOf(label)), found, expected: size }, place);
    }
  }
  return labels.map((label) => symbolOf(order.indexOf(label) + 1)).join("");
}

function normalRules(size: number, value: unknown): Rule[] {
  const place = { field: "rules" };
  const named = listAt(value, place.field);
  for (const rule of named) {
    if (!RULES.includes(rule as Rule)) {
      throw boardError("unknown-rule", { found: excerpt(rule), known: RULES.join(", ") }, place);
    }
  }
  if (named.includes("windoku") && !Number.isInteger(Math.sqrt(size))) throw boardError("no-windows", { size }, place);
  return RULES.filter((rule) => named.includes(rule));
}

function cellsAt(size: number, value: unknown, field: string): Cell[] {
  const cells = new Set<Cell>();
  for (const name of listAt(value, field)) {
    const cell = typeof name === "string" ? parseCell(size, name) : undefined;
    if (cell === undefined) throw boardError("bad-cell", { found: excerpt(name), size }, { field });
    if (cells.has(cell)) throw boardError("repeated-cell", { cell: cellName(size, cell) }, { field });
    cells.add(cell);
  }
  return [...cells].sort((a, b) => a - b);
}

function groupsAt(size: number, value: unknown, field: string, expected: number): CellName[][] {
  const groups = new Map<string, CellName[]>();
  listAt(value, field).forEach((group, index) => {
    const place = { field: `${field}[${index}]` };
    const names = cellsAt(size, group, place.field).map((cell) => cellName(size, cell));
    if (names.length !== expected) throw boardError("group-size", { found: names.length, expected }, place);
    groups.set(names.join(), names);
  });
  return [...groups.values()];
}

function normalCages(size: number, value: unknown): NonNullable<Shape["cages"]> {
  const caged = new Set<Cell>();
  const cages = listAt(value, "cages").map((cage, index) => {
    const place = { field: `cages[${index}]` };
    if (!isFields(cage)) throw boardError("field-type", { expected: "{sum, cells}", found: excerpt(cage) }, place);
    const { sum, cells: names, ...others } = cage;
    const [other] = Object.keys(others);
    if (other !== undefined) throw boardError("unknown-field", { found: excerpt(other) }, place);
    const cells = cellsAt(size, names, place.field);
    if (cells.length === 0 || cells.length > size) throw boardError("cage-size", { found: cells.length, size }, place);
    for (const cell of cells) {
      if (caged.has(cell)) throw boardError("cage-overlap", { cell: cellName(size, cell) }, place);
      caged.add(cell);
    }
    if (sum === undefined || sum === null) return { cells };
    const least = (cells.length * (cells.length + 1)) / 2;
    const most = cells.length * (size + 1) - least;
    if (typeof sum !== "number" || !Number.isInteger(sum) || sum < least || sum > most) {
      const found = typeof sum === "string" ? `"${excerpt(sum)}"` : excerpt(sum);
      throw boardError("cage-sum", { cell: cellName(size, cells[0]), found, least, most }, place);
    }
    return { sum, cells };
  });
  return cages
    .sort((a, b) => a.cells[0] - b.cells[0])
    .map((cage) => ({ ...cage, cells: cage.cells.map((cell) => cellName(size, cell)) }));
}
