import { type Diagnosis, diagnose } from "../search/diagnose/diagnose.ts";
import { tellDiagnosis } from "../words/diagnosis.ts";
import { type Input, readInput } from "./input.ts";
import {
  badOption,
  deadlineOf,
  type LanguageOption,
  languageOf,
  SEARCH_SECONDS,
  type TimeoutOption,
} from "./options.ts";
import { type Result, resultFor } from "./result.ts";

export interface CheckOptions extends TimeoutOption, LanguageOption {
  /** Also find out whether a unique puzzle needs every given. */
  readonly minimal?: boolean;
}

export interface CheckResult extends Result, Diagnosis {
  /** One line: the verdict, and the first fault or the likeliest repair. */
  readonly summary: string;
  /** Several lines, with long lists cut to their first few members. */
  readonly text: string;
}

/** Someone is waiting, so unless they set a timeout, what follows the status gets only this long. */
const DETAIL_SECONDS = 2;

/** Says whether a puzzle is sound and where the slip is, and checks entries and marks without showing the answer. */
export function check(input: Input, options: CheckOptions = {}): CheckResult {
  const { minimal = false, timeout } = options;
  if (typeof minimal !== "boolean") throw badOption("minimal", minimal, "true, false");
  const lang = languageOf(options);
  const deadline = deadlineOf(options, SEARCH_SECONDS);
  const position = readInput(input);
  const detailSeconds = timeout ?? (minimal ? SEARCH_SECONDS : DETAIL_SECONDS);
  const diagnosis = diagnose(position, { minimal, deadline, detailSeconds });
  return { ...resultFor(position), ...diagnosis, ...tellDiagnosis(position, diagnosis, lang) };
}
