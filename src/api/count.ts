import { gridText } from "../board/digits.ts";
import { allowedDigits } from "../board/position.ts";
import { type Status, statusOf } from "../search/outcome.ts";
import { allSolutions, search } from "../search/search.ts";
import { type Input, readInput } from "./input.ts";
import { deadlineOf, SEARCH_SECONDS, type TimeoutOption, wholeNumberOf } from "./options.ts";
import { type Result, resultFor } from "./result.ts";

const DEFAULT_LIMIT = 1_000_000;

export interface CountOptions extends TimeoutOption {
  /** Stop at this many solutions: a million by default. */
  readonly limit?: number;
}

export interface CountResult extends Result {
  /** `unknown` where time ran out, however many solutions were found until then. */
  readonly status: Status;
  readonly count: number;
  /** False where there may be more: the limit was passed, or time ran out. */
  readonly exact: boolean;
}

export function count(input: Input, options: CountOptions = {}): CountResult {
  const position = readInput(input);
  const limit = wholeNumberOf("limit", options.limit ?? DEFAULT_LIMIT, 1);
  // One more than the limit tells "exactly that many" from "at least".
  const outcome = search(position.geometry, allowedDigits(position), limit + 1, deadlineOf(options, SEARCH_SECONDS));
  return {
    ...resultFor(position),
    status: outcome.timedOut ? "unknown" : statusOf(outcome),
    count: Math.min(outcome.count, limit),
    exact: !outcome.timedOut && outcome.count <= limit,
  };
}

/** Every solution, lazily and in no particular order. The iterator returns false if time ran out before the last. */
export function solutions(input: Input, options: TimeoutOption = {}): Generator<string, boolean> {
  const position = readInput(input);
  const grids = allSolutions(position.geometry, allowedDigits(position), deadlineOf(options, SEARCH_SECONDS));
  return (function* () {
    for (let next = grids.next(); ; next = grids.next()) {
      if (next.done) return next.value;
      yield gridText(next.value);
    }
  })();
}
