/** Objects that say what they are: our own records and results, and those of other programs. */

import { excerpt } from "../../board/error.ts";
import { formatError } from "../errors.ts";
import { readFPuzzles } from "../exchange/f-puzzles.ts";
import { attempt, type Finding, type Found, foundRecord } from "../finding.ts";
import { namesRule } from "../names.ts";
import { Branch, isList, plainValue, type Value } from "./tree.ts";

const SHAPE_FIELDS = ["box", "regions", "rules", "houses", "pairs", "cages"];

/** Millions of our own results may pass, and these of their keys need no closer look. */
const RESULT_FIELDS = ["puzzle", "status", "solution"];

/** Beside `givens`, any of these makes an object one of our records. */
const RECORD_FIELDS = ["size", "version", "entries", "marks", "candidates"];

export function recordIn(object: Branch): Finding | undefined {
  const { line } = object;
  const record = object.get("record") ?? object;
  const givens = record instanceof Branch ? record.get("givens") : undefined;
  if (
    record instanceof Branch &&
    typeof givens === "string" &&
    record.keys?.some((key) => RECORD_FIELDS.includes(key))
  ) {
    return attempt(line, () => foundRecord({ size: 9, ...(plainValue(record) as object) }, line));
  }
  if (holdsCellObjects(object.get("grid"))) return attempt(line, () => readFPuzzles(plainValue(object), line));
  if (holdsCellObjects(object.get("cells")))
    return formatError("unsupported-format", { format: "SudokuPad" }, { line });
  return undefined;
}

function holdsCellObjects(rows: Value | undefined): boolean {
  const row = isList(rows) ? rows.items[0] : undefined;
  return isList(row) && row.items.some((cell) => cell instanceof Branch && cell.opener === "{");
}

/** Rules that stand beside a grid are applied if they are spelt as in our record, and refused otherwise. */
export function withRules(found: Found, { keys = [], items }: Branch): Found {
  const shape: Record<string, unknown> = {};
  keys.forEach((key, at) => {
    const value = items[at];
    if (!value || RESULT_FIELDS.includes(key) || (value instanceof Branch && value.items.length === 0)) return;
    if (SHAPE_FIELDS.includes(key) && (key === "regions" || isList(value))) {
      shape[key] = plainValue(value);
      return;
    }
    const isKind = typeof value === "string" && /^(?:variant|type|kind|mode|rules?)$/i.test(key);
    const name = isKind ? value : key;
    if (namesRule(name) || (isKind && /^x$/i.test(name)))
      throw formatError("unsupported-rule", { rule: excerpt(name) });
  });
  return Object.keys(shape).length === 0
    ? found
    : { ...found, ...foundRecord({ ...found.puzzle, ...shape }, found.line) };
}
