/** `ninefold/print`: puzzle sheets as PDF or SVG. */

import { type Input, readInput } from "../api/input.ts";
import { badOption, choiceOf, type LanguageOption, languageOf, type TimeoutOption } from "../api/options.ts";
import { rate } from "../api/rate.ts";
import { solve } from "../api/solve.ts";
import { levelName } from "../api/words.ts";
import { symbolOf } from "../board/digits.ts";
import { printable } from "../board/error.ts";
import { isFields } from "../board/shape.ts";
import { drawError } from "../draw/errors.ts";
import { withCandidates } from "../draw/replay.ts";
import { type Exhibit, PAPERS, type Paper, PER_PAGE, pagesOf, type Section } from "../draw/sheets.ts";
import { sheetsSvg } from "../draw/sheets-svg.ts";
import { LEVEL_CEILINGS, LEVELS, type Level } from "../logic/rating/level.ts";
import { SHEET_WORDS } from "../words/sheets.ts";

export interface PrintOptions extends LanguageOption, TimeoutOption {
  /** `"pdf"` by default. An SVG has its pages one below the other. */
  readonly format?: "pdf" | "svg";
  /** `"a4"` by default. */
  readonly paper?: Paper;
  /** 1 by default. */
  readonly perPage?: (typeof PER_PAGE)[number];
  readonly title?: string;
  /** Show every candidate as a pencil mark. */
  readonly candidates?: boolean;
  /** Add answer pages at the back. */
  readonly solutions?: boolean;
  /** A TrueType or OpenType file, for text in a PDF that is not Western European. */
  readonly font?: Uint8Array;
}

/** Answers are only looked up, so more of them go on a page, unless the grids are large or caged. */
const ANSWERS_PER_PAGE = { plain: 12, intricate: 6, large: 2 };

/** The bytes of a puzzle book. A result of `rate` or `generate` brings its level; any other input is rated here. */
export async function print(puzzles: Iterable<Input>, options: PrintOptions = {}): Promise<Uint8Array> {
  const { timeout, font } = options;
  const format = choiceOf("format", options.format ?? "pdf", ["pdf", "svg"]);
  const paper = choiceOf<Paper>("paper", options.paper ?? "a4", Object.keys(PAPERS) as Paper[]);
  const perPage = choiceOf("perPage", options.perPage ?? 1, PER_PAGE);
  const words = SHEET_WORDS[languageOf(options)];
  const title = oneLine(options.title ?? words.title, "title");
  if (font !== undefined && !ArrayBuffer.isView(font)) throw badOption("font", font, "Uint8Array");
  if (typeof puzzles === "string" || typeof puzzles?.[Symbol.iterator] !== "function")
    throw badOption("puzzles", puzzles, "[…]");

  const questions: Exhibit[] = [];
  const answers: Exhibit[] = [];
  for (const input of puzzles) {
    const position = readInput(input);
    const { size, shape } = position.geometry;
    const { status, solution } = solve(input, { timeout });
    const number = String(questions.length + 1);
    const level = status === "unique" ? levelOf(input, timeout) : undefined;
    const fault = status === "none" || status === "multiple" ? words.statuses[status] : "";
    questions.push({
      position: options.candidates ? withCandidates(position) : position,
      label: position.name ? `${number} · ${oneLine(position.name, "name")}` : number,
      level: level ? levelName(level, options) : fault,
      notes: [...symbolsNote(size), ...(shape.rules ?? []).map((rule) => words.rules[rule])],
    });
    if (!options.solutions || status !== "unique") continue;
    const entries = readInput({ ...shape, givens: solution }).givens;
    answers.push({ position: { ...position, entries }, label: number, level: "", notes: [] });
  }
  if (questions.length === 0) throw drawError("nothing-to-print", {});

  const sections: Section[] = [
    { heading: "", perPage, exhibits: questions },
    { heading: words.solutions, perPage: Math.max(perPage, answersPerPage(answers)), exhibits: answers },
  ];
  const pages = pagesOf(title, sections, paper);
  if (format === "svg") return new TextEncoder().encode(sheetsSvg(title, pages));
  const { sheetsPdf } = await import("../draw/pdf.ts");
  return sheetsPdf(title, pages, font);
}

/** Past nine, digits go on as letters, and a reader has to be told how far. */
function symbolsNote(size: number): string[] {
  return size > 9 ? [`1–9, ${size > 10 ? "A–" : ""}${symbolOf(size)}`] : [];
}

function oneLine(text: unknown, option: string): string {
  if (typeof text !== "string") throw badOption(option, text, '"…"');
  // Composed letters are the ones that fonts have; XML has no place for noncharacters or half a surrogate pair.
  return printable(
    text
      .normalize()
      .replace(/\s+/g, " ")
      .replace(/[\p{Cs}\ufffe\uffff]/gu, "?")
      .trim(),
  );
}

function levelOf(input: Input, timeout: number | undefined): Level | undefined {
  const { level, status } = isFields(input) ? input : { level: undefined, status: undefined };
  if (LEVELS.includes(level as Level)) return level as Level;
  // A rating that has run out of time once is not tried again.
  if (level === null && status === "unknown") return undefined;
  return rate(input, { max: LEVEL_CEILINGS.expert, timeout }).level ?? undefined;
}

function answersPerPage(answers: readonly Exhibit[]): number {
  const geometries = answers.map(({ position }) => position.geometry);
  if (geometries.some(({ size }) => size > 16)) return ANSWERS_PER_PAGE.large;
  return geometries.some(({ size, cages }) => size > 9 || cages.length > 0)
    ? ANSWERS_PER_PAGE.intricate
    : ANSWERS_PER_PAGE.plain;
}
