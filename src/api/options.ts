/** Options that several functions share, and the checks that any option goes through. */

import { type Deadline, deadlineIn } from "../board/deadline.ts";
import { excerpt } from "../board/error.ts";
import { boardError } from "../board/errors.ts";
import type { Geometry } from "../board/geometry.ts";
import { type Cell, parseCell } from "../board/names.ts";
import { LANGUAGES, type Language } from "../words/language.ts";

export const SEARCH_SECONDS = 10;
export const LOGIC_SECONDS = 120;

export interface TimeoutOption {
  /** Seconds for this puzzle: by default 10 for search, and 120 for logic and generation. */
  readonly timeout?: number;
}

export interface LanguageOption {
  /** The language of any `text` in the result; English by default. */
  readonly lang?: Language;
}

export function badOption(option: string, found: unknown, expected: string): Error {
  return boardError("bad-option", { option, found: excerpt(found), expected });
}

export function secondsOf({ timeout }: TimeoutOption, defaultSeconds: number): number {
  if (timeout === undefined) return defaultSeconds;
  if (typeof timeout !== "number" || !(timeout > 0)) throw badOption("timeout", timeout, "> 0");
  return timeout;
}

export function deadlineOf(options: TimeoutOption, defaultSeconds: number): Deadline {
  return deadlineIn(secondsOf(options, defaultSeconds));
}

export function languageOf({ lang = "en" }: LanguageOption): Language {
  return choiceOf("lang", lang, LANGUAGES);
}

export function choiceOf<T extends string | number>(option: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw badOption(option, value, choices.join(", "));
}

export function wholeNumberOf(option: string, value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw badOption(option, value, `${least}, ${least + 1}, …${most === Number.MAX_SAFE_INTEGER ? "" : ` ${most}`}`);
}

export function cellOf({ size }: Geometry, name: unknown): Cell {
  const cell = typeof name === "string" ? parseCell(size, name) : undefined;
  if (cell === undefined) throw boardError("bad-cell", { found: excerpt(name), size });
  return cell;
}
