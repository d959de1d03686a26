/** Tells the lines that may be rows of a grid from rules and prose. Only the whole block can say for sure. */

import { BLANK_MARKS, isBlank, isPencilMarks, isSukakuCell } from "../cells.ts";
import { delimiterOf, fieldsOf, undressed } from "../fields.ts";
import { CLASSIC_SIZE } from "../sizes.ts";

export interface RowText {
  /** Whether its pieces stand between white space, between bars, or in the fields of a sheet. */
  readonly style: "plain" | "bars" | "sheet";
  readonly pieces: readonly string[];
  readonly text: string;
}

export interface Row extends RowText {
  readonly line: number;
  /** The number of empty lines and rules just above it. */
  readonly gap: number;
}

/** A row of pencil marks at the largest size fits. */
const LONGEST_ROW = 1000;

const FEWEST_FIELDS = 4;
const NOT_CELLS = new RegExp(`[^1-9${BLANK_MARKS}]`, "g");
const ONE_MARK = new RegExp(`^([${BLANK_MARKS}])\\1{0,24}$`);

/** What stands around a row without being part of it. */
const WRAPPINGS: readonly (readonly [RegExp, string])[] = [
  [/^\s*(?:>\s?)+/, ""], // a quoted mail
  [/\[\/?(?:code|pre|tt|quote|font|b)\b[^\]]*\]|```|"""|'''/gi, ""],
  [/(?<=[\s|,])(?:<-+|←|\/\/|#\s)\s*\p{L}.*/u, ""],
  [
    /^\s*(?:(?:row|line|zeile|r|第)\s?\d\d?\s?行?(?:\s?[:=]|\s(?=\s*[^\s,;]))|(?:\d\d?|[A-Z])[:)](?!\S{0,2}:))(?=.{8})/i,
    "",
  ],
  [/^\s*[a-z_]\w*\s*=\s*(?=["'`]|[\d.])/i, ""],
  [/^\s*(["'`])([^"'`]*?)(?:\\n)?\1\s*[,;+]?\s*$/, "$2"],
  [/^\s*[[({]([^[\](){}]*)[\])}]\s*,?\s*$/, "$1"],
  [/\] ?\[|^\s*\[(?=.\])|(?<=\[.|\|.)\]\s*$/g, "|"],
  [/(?<=[^a-z])!(?=[^!]*!)|(?<=!.*)!/gi, "|"],
];

const DATE = /^\s*(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19|20)\d\d)\b/;

export function rowOf(line: string): RowText | "gap" | "prose" {
  if (line.length > LONGEST_ROW) return "prose";
  if (/^[\d. ]+$/.test(line) && !isDate(line)) return line.trim() ? rowBetween(line) : "gap";
  const text = WRAPPINGS.reduce((rest, [wrapping, inner]) => rest.replace(wrapping, inner), line);
  const sheetRow = sheetRowOf(text);
  if (sheetRow) return sheetRow;

  const marks = text.replace(/[\s|]/g, "");
  if (marks === "") return /\|.*\|/.test(text) ? rowBetween(text) : "gap";
  // Nine dashes may be a rule or an empty row.
  if (ONE_MARK.test(marks)) return rowBetween(text);
  if (/^[-=+*.:'_~#]+$/.test(marks) && /[-=+~#_]/.test(marks)) return "gap";
  const row = rowBetween(text.includes("|") ? text.replace(/ : /g, " | ") : text.replace(/,(?=\d{3})/g, " "));
  return !isDate(text) && holdsCells(row) ? row : "prose";
}

/** `2021.3.14` could be a row, but not with its two 2s and two 1s and both kinds of blank. */
function isDate(text: string): boolean {
  return DATE.test(text) && (text.trim().length !== CLASSIC_SIZE || /0/.test(text));
}

export function wordsOf(text: string): string[] {
  return text.split(/[\s|]+/).filter(Boolean);
}

function rowBetween(text: string): RowText {
  return text.includes("|")
    ? { style: "bars", pieces: text.split("|"), text }
    : { style: "plain", pieces: wordsOf(text), text };
}

function sheetRowOf(text: string): RowText | "prose" | undefined {
  const delimiter = delimiterOf(text, FEWEST_FIELDS);
  if (delimiter === undefined) return undefined;
  const fields = fieldsOf(text.replace(/(?<=\w) ?\| ?(?=\w)/g, delimiter), delimiter).map(undressed);
  const filled = fields.filter(Boolean);
  // Tabs are mere white space where the blanks are visible, and where they set off groups of cells.
  if (delimiter === "\t" && filled.some((field) => /^[0.?]$|\||^\S \S /.test(field))) {
    if (filled.length >= fields.length - 3 || filled.length === CLASSIC_SIZE || /[| ]/.test(text)) return undefined;
  }
  return tableRowOf(fields, text);
}

export function tableRowOf(fields: readonly string[], text: string): RowText | "prose" {
  if (fields.length < FEWEST_FIELDS) return "prose";
  const filled = fields.filter(Boolean);
  const cells = filled.filter((field) => isCell(field, fields.length > CLASSIC_SIZE)).length;
  const isTitle = cells < 3 && /^(?!nan$|n\/a$|row|zeile|inf)\P{L}*\p{L}{2}/iu.test(filled[0] ?? "");
  const isLabelled = /^(r|row|zeile)\s?\d\d?$/i.test(filled[0] ?? "");
  const isRow = !isTitle && (cells + Number(isLabelled)) * 2 >= filled.length;
  return isRow ? { style: "sheet", pieces: fields, text } : "prose";
}

function isCell(word: string, mayBeLarge: boolean): boolean {
  if (/^(?:[-*#@u+]?[1-9][*#@]?|1\d|2[0-5])$/.test(word) || isBlank(word) || isSukakuCell(word)) return true;
  return (mayBeLarge && /^[a-y]$/i.test(word)) || (isPencilMarks(word) && (mayBeLarge || !/[A-Z]/.test(word)));
}

/** Whether a line is made almost wholly of cells. */
function holdsCells({ style, text }: RowText): boolean {
  const words = wordsOf(text.replace(/\b(?:r|row)\s?\d\d?(?=\W*\|)/i, "")).map((word) =>
    style === "bars" && /^(\*\*|__|`)\w\w?\1$|&nbsp;|\\/.test(word) ? undressed(word) : word,
  );
  const marks = words.join("");
  if (marks === "") return true;
  const strays = marks.length - marks.replace(NOT_CELLS, "").length;
  if (strays === 0 || (strays <= 2 && (marks.length >= 4 * strays || style === "bars"))) return true;
  const cells = words.filter((word) => isCell(word, words.length > CLASSIC_SIZE || style === "bars")).length;
  const isLabels = words.length <= CLASSIC_SIZE + 1 && /ABCD/i.test(marks) && words.every((word) => word.length === 1);
  if (words.length >= FEWEST_FIELDS && cells >= words.length * 0.75) return !isLabels || words.length > CLASSIC_SIZE;
  const isEven = words.slice(1).every((word) => Math.abs(word.length - (words.at(-1) as string).length) <= 1);
  if (style === "bars" && words.every((word) => /^[\dA-Y]$/.test(word))) return true;
  return marks.length > CLASSIC_SIZE && isEven && /^(?:[\dA-Yx._*?·-]+|[\da-y._*?·-]+)$/.test(marks);
}
