import { describe, expect, test } from "vitest";
import { explain } from "../../src/api/explain.ts";
import { hint } from "../../src/api/hint.ts";
import { solve } from "../../src/api/solve.ts";
import { verify } from "../../src/api/verify.ts";
import { digitOfCode } from "../../src/board/digits.ts";
import { agreesWith } from "../logic/planted.ts";
import { sharedRecords, sharedTable } from "../support/shared.ts";

/** The hardest killers take seconds, and far longer on a busy machine. */
const PATIENCE_SECONDS = 600;

function expectTrue(steps, solution, name) {
  const digits = [...solution].map((symbol) => digitOfCode(symbol.charCodeAt(0)));
  expect(
    steps.filter((step) => !agreesWith(digits, step)),
    name,
  ).toEqual([]);
}

/** `explain` itself replays every step through the checker, and throws if one is rejected. */
function expectExplained(input, solution, name) {
  const { status, solved, steps, puzzle } = explain(input, { timeout: PATIENCE_SECONDS });
  expect({ status, solved }, name).toEqual({ status: "unique", solved: true });
  expect(steps.flatMap((step) => step.place).length, name).toBe(puzzle.split(".").length - 1);
  expectTrue(steps, solution, name);
  return steps;
}

describe("rated puzzles up to 8.4", () => {
  const puzzles = sharedTable("logic/rated.tsv")
    .filter(({ ER }) => Number(ER) <= 8.4)
    .map(({ puzzle }) => puzzle);

  test("are explained to the end", () => {
    expect(puzzles.length).toBe(1557);
    for (const [index, puzzle] of puzzles.entries()) {
      const steps = expectExplained(puzzle, solve(puzzle).solution, puzzle);
      if (index % 12 === 0) expect(verify(puzzle, steps, { unique: true }), puzzle).toMatchObject({ solved: true });
    }
  });

  test("have a hint, and a reason for one cell", () => {
    for (const puzzle of puzzles.filter((_, index) => index % 12 === 0)) {
      const index = puzzle.lastIndexOf(".");
      const cell = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
      const { solution } = solve(puzzle);
      const { steps } = explain(puzzle, { cell });
      expect(steps.at(-1).place, puzzle).toEqual([`${cell}=${solution[index]}`]);
      const next = hint(puzzle).steps;
      expect(
        next.flatMap((step) => step.place),
        puzzle,
      ).toHaveLength(1);
      expectTrue([...steps, ...next], solution, puzzle);
    }
  });
});

test.each(["small", "jigsaw", "killer"])(
  "the %s variants are explained to the end",
  (file) => {
    const records = sharedRecords(`variants/${file}.jsonl`);
    expect(records.length).toBeGreaterThan(0);
    for (const record of records) expectExplained(record, record.solution, record.name);
  },
  PATIENCE_SECONDS * 1000,
);
