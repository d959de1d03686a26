import { expect, test } from "vitest";
import { reshuffled } from "../../bench/support/reshuffle.ts";
import { Random } from "../../src/board/random.ts";
import { count, solve } from "../../src/index.ts";
import { answered, listed, solves } from "../support/classic.ts";
import { sharedLines, sharedTable } from "../support/shared.ts";

const fieldsOf = (name) => sharedLines(`puzzles/${name}.txt`).map((line) => line.split(" "));

test.each([
  ["easy", "unique"],
  ["17-clue", "unique"],
  ["top95", "unique"],
  ["top1465", "unique"],
  ["hardest-1106", "unique"],
  ["hardest-11plus", "unique"],
  ["multiple", "multiple"],
])("every puzzle of %s is %s, in a batch and alone", (name, status) => {
  const puzzles = sharedLines(`puzzles/${name}.txt`);
  const answers = answered(puzzles);
  const ending = status === "unique" ? "" : " multiple";
  const wrong = puzzles.filter((puzzle, index) => {
    const alone = solve(puzzle);
    const isRightInBatch = solves(answers[index], puzzle) && answers[index].slice(81) === ending;
    return !(isRightInBatch && alone.status === status && solves(alone.solution, puzzle));
  });
  expect(answers).toHaveLength(puzzles.length);
  expect(wrong).toEqual([]);
});

test("solutions are counted and listed exactly", () => {
  for (const [puzzle, expected] of fieldsOf("counts")) {
    expect(count(puzzle), puzzle).toMatchObject({ count: Number(expected), exact: true });
    const solutions = listed(puzzle);
    expect(solutions, puzzle).toHaveLength(Number(expected));
    expect(new Set(solutions.filter((solution) => solves(solution, puzzle))).size, puzzle).toBe(Number(expected));
  }
});

test.each(fieldsOf("pathological"))("%s is %s (%s), in few guesses and in any guise", (original, status) => {
  const random = new Random(1);
  const puzzles = [original, ...Array.from({ length: 100 }, () => reshuffled(original, random))];
  const answers = answered(puzzles);
  for (const [index, puzzle] of puzzles.entries()) {
    const result = solve(puzzle, { stats: true });
    expect(result.status, puzzle).toBe(status);
    expect(result.stats.guesses, puzzle).toBeLessThan(5000);
    expect(answers[index].replace(/^\d{81} ?/, "") || "unique", puzzle).toBe(status);
  }
});

test.each(sharedTable("formats/hard-cases.tsv"))("$puzzle, which broke another solver", (row) => {
  const { status, stats } = solve(row.puzzle, { stats: true });
  expect(status).toBe(row["expected status"]);
  expect(stats.guesses).toBeLessThan(5000);
  expect(count(row.puzzle, { limit: 10_000 }).count).toBe(Number(row["solution count"] || 10_000));
});
