import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { count, solve } from "../../src/index.ts";
import { ninefold, scratchFile } from "../support/command.ts";
import { EASY, INKALA, INKALA_SOLUTION, LOOSE } from "../support/puzzles.ts";
import { slowSolutions } from "../support/slow-solver.ts";

const rows = (grid, between = "") =>
  `${grid
    .replaceAll(".", "0")
    .match(/.{9}/g)
    .map((row) => [...row].join(between))
    .join("\n")}\n`;
const CLASH = `88${INKALA.slice(2)}`;
const [EASY_SOLUTION] = slowSolutions(EASY);
const LOOSE_SOLUTIONS = slowSolutions(LOOSE, 100);

describe("solve", () => {
  test.each([
    ["a spaced grid", (grid) => rows(grid, " ")],
    ["plain rows", rows],
    ["a line", (grid) => `${grid}\n`],
  ])("answers %s in kind, and says nothing else", (_, layout) => {
    expect(ninefold([], layout(INKALA))).toMatchObject({ stdout: layout(INKALA_SOLUTION), stderr: "", status: 0 });
  });

  test("takes files, puzzles typed in place and standard input, in order", () => {
    const file = scratchFile("puzzle.txt");
    writeFileSync(file, `${INKALA}\n`);
    const dashed = LOOSE.replace(/^(.{47})./, "$15").replaceAll(".", "-");
    const { lines, status } = ninefold([file, dashed, "-"], EASY);
    expect(lines).toEqual([INKALA_SOLUTION, ...slowSolutions(dashed.replaceAll("-", ".")), EASY_SOLUTION]);
    expect(status).toBe(0);
  });

  test("gives one result for each puzzle, failures included", () => {
    const { lines, stderr, status } = ninefold([], [EASY, CLASH, INKALA.slice(1), LOOSE, INKALA].join("\n"));
    expect(lines).toEqual([
      EASY_SOLUTION,
      "none",
      "unreadable",
      expect.stringMatching(/^\d{81} multiple$/),
      INKALA_SOLUTION,
    ]);
    expect(LOOSE_SOLUTIONS).toContain(lines[3].slice(0, 81));
    expect(stderr).toMatch(/line 2: .*no solution[\s\S]*line 3: [\s\S]*line 4: .*several[\s\S]*5 puzzles/);
    expect(status).toBe(2);
  });

  test("tells only the first few faults of a batch", () => {
    const { lines, stderr, status } = ninefold([], `${CLASH}\n`.repeat(500));
    expect(lines).toEqual(Array(500).fill("none"));
    expect(stderr.split("\n").length).toBeLessThan(10);
    expect(stderr).toContain("500 with no solution");
    expect(status).toBe(1);
  });

  test("diagnoses a lone failure, in the language of the locale", () => {
    expect(ninefold([CLASH])).toMatchObject({
      stdout: "none\n",
      stderr: expect.stringMatching(/r1c1.*r1c2/),
      status: 1,
    });
    expect(ninefold([LOOSE], "", { LANG: "de_DE.UTF-8" }).stderr).toContain("26 Lösungen");
    expect(ninefold(["--lang", "zh"], INKALA.slice(1)).stderr).toMatch(/^第 1 行/);
  });

  test("gives the smallest solution with --first, and to a judge's file", () => {
    const [smallest] = LOOSE_SOLUTIONS;
    expect(ninefold(["--first", LOOSE])).toMatchObject({ stdout: `${smallest}\n`, status: 0 });
    expect(ninefold([], `2\n${rows(LOOSE)}${rows(EASY)}`)).toMatchObject({
      stdout: rows(smallest) + rows(EASY_SOLUTION),
      status: 0,
    });
    expect(ninefold([], `50\n${`${LOOSE}\n`.repeat(50)}`)).toMatchObject({
      stdout: `${smallest}\n`.repeat(50),
      status: 0,
    });
  });

  test("writes the library's results as JSON, and reads them back", () => {
    const { json, stdout } = ninefold(["--json"], `${INKALA}\n${CLASH}\n${INKALA}1\n`);
    expect(json()).toEqual([
      solve(INKALA),
      solve(CLASH),
      { error: expect.objectContaining({ line: 3, code: expect.any(String) }) },
    ]);
    expect(ninefold(["--to", "line"], stdout).lines).toEqual([INKALA_SOLUTION, "none", "unreadable"]);
  });

  test("counts backtracking's placements, and stops it at the timeout", () => {
    expect(ninefold(["--method", "backtrack", "--stats", INKALA])).toMatchObject({
      stdout: `${INKALA_SOLUTION}\n`,
      stderr: expect.stringContaining("placements: 49,558"),
    });
    const hopeless = `${".".repeat(63)}........912345678.`;
    expect(ninefold(["--method", "backtrack", "--timeout", "0.05", hopeless])).toMatchObject({
      stdout: "unknown\n",
      status: 1,
    });
  });

  test("shows where the plain method is stuck, and what would go on", () => {
    expect(ninefold(["--method", "singles", EASY]).stdout).toBe(`${EASY_SOLUTION}\n`);
    const repaired = LOOSE.replace(/^(.{47})./, "$15");
    const { stdout, status } = ninefold(["--method", "singles", repaired]);
    expect(stdout).toMatch(/\d{3}[\s\S]*Stuck.*Hidden Single/);
    expect(status).toBe(1);
  });
});

describe("count", () => {
  test("says whether a count is exact", () => {
    expect(ninefold(["count"], `${LOOSE}\n${INKALA}\n`)).toMatchObject({ lines: ["26", "1"], status: 0 });
    expect(ninefold(["count", "--limit", "5", LOOSE]).lines).toEqual(["5+"]);
    expect(ninefold(["count", "--limit", "26", "--json", LOOSE]).json()).toEqual([count(LOOSE)]);
  });

  test("lists the solutions", () => {
    expect(ninefold(["count", "--list", LOOSE]).lines.sort()).toEqual(LOOSE_SOLUTIONS);
    expect(ninefold(["count", "--list", "--limit", "3", LOOSE]).stderr).toContain("more solutions than these 3");
    const [result] = ninefold(["count", "--list", "--json", LOOSE]).json();
    expect({ ...result, solutions: result.solutions.sort() }).toEqual({ ...count(LOOSE), solutions: LOOSE_SOLUTIONS });
  });
});

describe("usage", () => {
  test.each([
    [["--limit", "3"], /unknown option/],
    [["count", "--limit", "0"], /1 or more/],
    [["--timeout", "soon"], /above 0/],
    [["--json", "--to", "csv"], /--json cannot go with/],
    [["slove"], /neither a file nor a command/],
    [["missing.txt"], /missing.txt: .*no such file/],
    [["--variant", "thermo"], /"thermo" is not one of/],
    [["\u001b[2J.txt"], /^\\u\{1b\}\[2J/],
  ])("%j is refused with status 2", (args, message) => {
    expect(ninefold(args, INKALA)).toMatchObject({ stderr: expect.stringMatching(message), status: 2 });
  });

  test("takes flags before the command", () => {
    expect(ninefold(["--lang", "de", "count", LOOSE, "--limit", "3"]).lines).toEqual(["3+"]);
  });

  test("has help with examples, and the package's version", () => {
    expect(ninefold(["--help"])).toMatchObject({ stdout: expect.stringContaining("Examples:"), status: 0 });
    expect(ninefold(["--version"]).lines).toEqual([JSON.parse(readFileSync("package.json", "utf8")).version]);
  });
});
