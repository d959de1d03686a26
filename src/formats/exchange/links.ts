/** Reads the text of a link. Nothing is ever fetched. */

import { excerpt } from "../../board/error.ts";
import { positionOf, puzzleOf } from "../../board/position.ts";
import type { Puzzle, Rule } from "../../board/puzzle.ts";
import { formatError } from "../errors.ts";
import { attempt, type Finding, type Found, isFound } from "../finding.ts";
import { readString } from "../flat.ts";
import { DEEPEST_NESTING } from "../limits.ts";
import { namesRule } from "../names.ts";
import type { Sizes } from "../sizes.ts";
import { readFPuzzles } from "./f-puzzles.ts";
import { unpack } from "./lz-string.ts";
import { jigsawOfLink, killerOfLink } from "./sudokuwiki.ts";

/** An address with or without its scheme, or the bare payload of an f-puzzles link. */
const LINK =
  /(?:https?:\/\/|(?<![\w.-])(?:[a-z\d-]{1,40}\.){1,4}[a-z]{2,6}\/|(?<!\S)(?:fpuz(?:zles)?)?N4Ig(?=\S{20}))[^\s<>"'`()[\]|]*/gi;

const SUDOKUPAD =
  /^(?:https?:\/\/)?(?:[\w-]+\.)*(?:sudokupad\.app|crackingthecryptic\.com)\/(?:.*?[?&]puzzleid=|sudoku\/)?([^?&#]*)/i;

export function linksIn(text: string): string[] {
  if (!/[a-z:]\/|N4Ig/i.test(text)) return [];
  // The end of a sentence is no part of its link, but a last blank is.
  return (text.match(LINK) ?? []).map((link) =>
    /[=/](?=[^=/]*\.[^=/])[.\d]{81}$/.test(link.slice(-82)) ? link : link.replace(/[.,;:!?]$/, ""),
  );
}

export function readLink(link: string, line: number, sizes: Sizes): Finding {
  return attempt(line, () => {
    const text = link
      .replaceAll("&amp;", "&")
      .replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    const id = SUDOKUPAD.exec(text)?.[1];
    const payload =
      /^(?:fpuz(?:zles)?|(?=N4Ig))(.*)/.exec(id ?? text)?.[1] ?? /f-?puzzles.{0,40}[?&]load=([^&#]*)/i.exec(text)?.[1];
    if (payload !== undefined) return readPayload(payload, line);
    const prefix = /^(scl|ctc|scf).{12}/.exec(id ?? "")?.[1];
    if (prefix) throw formatError("unsupported-format", { format: `SudokuPad ${prefix}` });
    if (/[?&]q=\.[\w.]*~/.test(text)) throw formatError("unsupported-format", { format: "Interactive Sudoku Solver" });
    return readParameters(text, line, sizes);
  });
}

function readPayload(payload: string, line: number): Found {
  const json = unpack(payload.replaceAll(" ", "+").replaceAll("-", "/")) ?? "";
  if (depthOf(json) > DEEPEST_NESTING) throw formatError("nested-too-deep", { depth: DEEPEST_NESTING });
  let source: unknown;
  try {
    source = JSON.parse(json);
  } catch {
    throw formatError("damaged-code", { format: "f-puzzles" });
  }
  return readFPuzzles(source, line);
}

function depthOf(json: string): number {
  let [depth, deepest] = [0, 0];
  for (const [mark] of json.matchAll(/[[\]{}]/g)) {
    depth += mark === "[" || mark === "{" ? 1 : -1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function readParameters(text: string, line: number, sizes: Sizes): Finding {
  const valueOf = (name: string): string | undefined => new RegExp(`[?&#]${name}=([^&#]*)`).exec(text)?.[1];
  const found = (puzzle: Puzzle): Found => ({
    puzzle: puzzleOf(positionOf(puzzle)),
    line,
    layout: { name: "grid" },
    form: "record",
  });
  const board = valueOf("bd");
  const page = board === undefined ? "" : (/\/([^/?]{0,80})\?/.exec(text)?.[1] ?? "");
  const rules: Rule[] = [];
  if (/x\.|diagonal/i.test(page.replace(/^index/, ""))) rules.push("diagonal");
  if (/windoku/i.test(page)) rules.push("windoku");
  if (board !== undefined && /killer/i.test(page)) return found({ ...killerOfLink(board), rules });
  if (board !== undefined && /jigsaw/i.test(page)) return found({ ...jigsawOfLink(board, valueOf("jigmap")), rules });

  const parts = text.split(/[?&#=/:]/);
  const short = /sudokuexchange/i.test(text) ? valueOf("s") : undefined;
  const grid =
    short && /^[\dA-Za-x]*[A-Za-x]\w*$/.test(short.slice(0, 99))
      ? expanded(short)
      : parts.find((part) => /^[-.\d_*x]{60,}$/i.test(part));
  if (grid === undefined) {
    const isPacked =
      board !== undefined || (/sudoku|penpa|puzz/i.test(text) && parts.some((part) => /^[^-]{40}/.test(part)));
    throw formatError(isPacked ? "link-packed" : "link-without-puzzle", {});
  }
  const rule = rules.length === 0 ? parts.find((part) => namesRule(part) || part === "jigmap") : undefined;
  if (rule !== undefined) throw formatError("unsupported-rule", { rule: excerpt(rule) });
  const finding = readString(grid, "grid", line, sizes);
  return isFound(finding) && rules.length > 0 ? found({ ...finding.puzzle, rules }) : finding;
}

/** In Sudoku Exchange's short form each character is a number: a cell in its units, and blanks to follow in its tens. */
function expanded(short: string): string {
  const numberOf = (mark: string): number => Number.parseInt(mark, 36) + (/[a-z]/.test(mark) ? 26 : 0);
  return Array.from(short, numberOf)
    .map((number) => `${number % 10}${"0".repeat(Math.floor(number / 10) || 0)}`)
    .join("");
}
