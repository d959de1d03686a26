/** Finds the puzzles in bracketed data, wherever in its lists and objects they lie. */

import { excerpt } from "../../board/error.ts";
import { SMALLEST_SIZE } from "../../board/puzzle.ts";
import { plainTwin } from "../characters.ts";
import { formatError } from "../errors.ts";
import { holdsNoPuzzle, linksIn, readLink } from "../exchange/links.ts";
import { attempt, type Finding, isFound, isFull } from "../finding.ts";
import { readString, roundedError } from "../flat.ts";
import { isAnswerName, PUZZLE_NAMES } from "../names.ts";
import { readLine } from "../one-line.ts";
import { Scraps } from "../scraps.ts";
import type { Sizes } from "../sizes.ts";
import { gridIn } from "./grid.ts";
import { recordIn, withRules } from "./records.ts";
import { Branch, shown, type Value } from "./tree.ts";

export function findInValue(value: Value, line: number, sizes: Sizes): Finding[] {
  if (typeof value === "string") return findInText(value, line, sizes);
  if (!(value instanceof Branch)) return [];
  if (value.keys) return findInObject(value, sizes);
  const grid = value.isCut ? undefined : gridIn(value, sizes);
  return grid ? [grid] : findInItems(value, sizes);
}

export function findInItems({ items, keys, lines }: Branch, sizes: Sizes): Finding[] {
  const findings: Finding[] = [];
  const scraps = new Scraps();
  items.forEach((item, at) => {
    if (typeof item === "number" || (keys && isAnswerName(keys[at]))) return;
    const inner = findInValue(item, lines[at], sizes);
    const [first] = inner;
    if (keys || typeof item !== "string") scraps.drop();
    else if (first === undefined) scraps.add(item, lines[at]);
    else if (isFound(first) && !isFull(first.puzzle)) {
      findings.push(...scraps.errors(first.puzzle.size));
      scraps.begin();
    }
    for (const finding of inner) findings.push(finding);
  });
  return findings;
}

/** The items under keys such as `puzzle` and `board`, the most telling first. */
export function namedItems({ keys = [] }: Branch): number[] {
  const ranks = keys.map((key) => PUZZLE_NAMES.indexOf(key.toLowerCase()));
  return [...ranks.keys()].filter((at) => ranks[at] >= 0).sort((a, b) => ranks[a] - ranks[b]);
}

function findInText(text: string, line: number, sizes: Sizes): Finding[] {
  if (text.length < SMALLEST_SIZE ** 2) return [];
  const links = linksIn(text);
  if (links.length > 0) return links.map((link) => readLink(link, line, sizes)).filter((link) => !holdsNoPuzzle(link));
  return readLine(plainTwin(text.replace(/\r?\n/g, " ")), line, sizes).map((finding) =>
    isFound(finding) ? { ...finding, layout: { ...finding.layout, name: "grid" } } : finding,
  );
}

function findInObject(object: Branch, sizes: Sizes): Finding[] {
  const record = recordIn(object);
  if (record) return [withAnswer(record, object)];
  const named = findByName(object, sizes);
  const error = object.get("error");
  if (error && !named.some(isFound)) {
    const found = shown((error instanceof Branch && (error.get("code") ?? error.get("message"))) || error);
    return [formatError("earlier-failure", { found }, { line: object.line })];
  }
  const findings = (named.length > 0 ? named : findInItems(object, sizes)).map((finding) =>
    isFound(finding) ? attempt(object.line, () => withRules(finding, object)) : finding,
  );
  if (findings.length === 0) return withoutPuzzle(object, sizes);
  return findings.length === 1 ? [withAnswer(findings[0], object)] : findings;
}

/** Beside a key such as `puzzle`, every other field is a remark. */
function findByName(object: Branch, sizes: Sizes): Finding[] {
  const size = object.get("size");
  const known = typeof size === "number" ? { stated: sizes.stated, last: size } : sizes;
  for (const at of namedItems(object)) {
    const [value, line] = [object.items[at], object.lines[at]];
    const isBare = typeof value === "string" && /^[.\d]{16,}$/.test(value);
    const findings = isBare ? [readString(value, "grid", line, known)] : findInValue(value, line, known);
    if (findings.length > 0) return findings.map((found) => (isFound(found) ? { ...found, form: "record" } : found));
  }
  return [];
}

function answerIn({ keys = [], items }: Branch): Value {
  return items.find((item, at) => typeof item !== "boolean" && isAnswerName(keys[at])) ?? null;
}

/** An object that names a puzzle keeps its place in the results even if it holds none. A lone answer is a puzzle. */
function withoutPuzzle(object: Branch, sizes: Sizes): Finding[] {
  const [at] = namedItems(object);
  const answer = answerIn(object);
  if (at === undefined) return findInValue(answer, object.line, sizes);
  const [found, line] = [shown(object.items[at]), object.lines[at]];
  const value = object.items[at];
  const isTitle = value !== null && answer === null && (typeof value === "number" || /^[a-z]{2}/i.test(found));
  const field = excerpt(object.keys?.[at]);
  return isTitle ? [] : [roundedError(found, line) ?? formatError("missing-puzzle", { field, found }, { line })];
}

function withAnswer(finding: Finding, object: Branch): Finding {
  const value = answerIn(object);
  if (!isFound(finding) || value === null) return finding;
  const { line, puzzle } = finding;
  const sizes = { stated: puzzle.size };
  const [answer] =
    typeof value === "string" ? [readString(value, "line", line, sizes)] : findInValue(value, line, sizes);
  return isFound(answer) && isFull(answer.puzzle) ? { ...finding, answer: answer.puzzle.givens } : finding;
}
