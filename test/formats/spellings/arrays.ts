import { INKALA_SOLUTION as SOLVED } from "../../support/puzzles.ts";
import { A, B, changed, HOLLOW, lines, matrix, numbers, rows, zeros } from "../support.ts";

const nested = (grid, blank, [open, close] = "[]", between = ", ") =>
  rows(grid, between, blank).map((row) => `${open}${row}${close}`);

export const ARRAYS = {
  "one value to a line": [JSON.stringify({ board: numbers(A) }, null, 2), A],
  "a C program": [
    lines(
      "#include <stdio.h>",
      "int dx[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
      "int main(void) {",
      "  /* 0 is",
      "  a blank */",
      "  int g[9][9] = {",
      nested(A, "0", "{}").map((row) => `    ${row}, // row`),
      "  };",
      '  for (int i = 0; i < 9; i++) { puts("}"); }',
      "}",
    ),
    A,
  ],
  "braces on their own line": [lines("int[][] board = new int[][]", "{", nested(A, "0", "{}").join(",\n"), "};"), A],
  "characters in Java": [
    `char[][] b = {${rows(A, "','")
      .map((row) => `new char[]{'${row}'}`)
      .join(",\n")}};`,
    A,
  ],
  "Python's None and comments": [
    lines(
      "grid = [  # don't edit",
      nested(A, "None").map((row) => `  ${row},  # [row]`),
      "]",
    ),
    A,
  ],
  tuples: [
    lines(
      "GRID = (",
      nested(A, "0", "()").map((row) => `  ${row},`),
      ")",
    ),
    A,
  ],
  "NumPy's input and output": [
    lines(`a = np.array([${nested(A, "0").join(",\n")}], dtype=int)`, `[${nested(B, "0", "[]", " ").join("\n ")}]`),
    A,
    B,
  ],
  Kotlin: [
    lines(
      "val grid = arrayOf(",
      nested(A, "0", "()").map((row) => `  intArrayOf${row},`),
      ")",
    ),
    A,
  ],
  MATLAB: [`A = [${rows(A, " ", "0").join(";\n")}];`, A],
  "nine strings": [JSON.stringify(rows(A)), A],
  "nine strings with spaces": [JSON.stringify(rows(B, "", " ")), B],
  "empty strings": [JSON.stringify(matrix(HOLLOW, "")), HOLLOW],
  "a list of strings": [JSON.stringify([A, zeros(B)]), A, B],
  "a list of grids": [JSON.stringify([numbers(A), numbers(B)]), A, B],
  "a list of flat grids": [JSON.stringify([numbers(A).flat(), numbers(B).flat()]), A, B],
  "a JavaScript object": [`const daily = { level: Level.HARD, puzzle: '${A}', tags: ['x'], };`, A],
  "the answer first": [JSON.stringify({ solution: numbers(SOLVED), grid: numbers(A) }), A],
  "deep in an answer of a service": [
    JSON.stringify({ newboard: { grids: [{ value: numbers(A), solution: numbers(SOLVED) }], results: 1 } }),
    A,
  ],
  "a title under the usual key": [JSON.stringify({ puzzle: "Sunday no. 5", board: numbers(A) }), A],
  "keyed by level": [JSON.stringify({ hard: [A], easy: [B] }), A, B],
  "a string with line breaks": [JSON.stringify({ puzzle: rows(A).join("\n") }), A],
  "a bare number of 81 digits": [`{"puzzle": ${zeros(A)}}`, A],
  "in a fence, after a link": [
    lines("See [the post](https://example.org/a_(b)) :(", "```json", JSON.stringify(numbers(A)), "```"),
    A,
  ],
  "full-width commas": [JSON.stringify(numbers(A)).replaceAll(",", "，"), A],
  "a flat list a cell short": [JSON.stringify(numbers(A).flat().slice(1)), "cell-count@1"],
  "a row missing": [`[${nested(A, "0").slice(1).join(",\n")}]`, "too-few-rows@8"],
  "a row too many": [`[${[...nested(A, "0"), nested(A, "0")[0]].join(",\n")}]`, "too-many-rows@10"],
  "a number too large": [
    `[${changed(nested(A, "0"), 2, (row) => row.replace("7", "10")).join(",\n")}]`,
    "stray-character@3",
  ],
  "a word in a row": [
    `[${changed(nested(A, "0"), 2, (row) => row.replace("7", "seven")).join(",\n")}]`,
    "stray-character@3",
  ],
  "cut short": [`[${nested(A, "0").slice(0, 5).join(",\n")}`, "unclosed@5"],
  "a list cut short": [`[\n{"puzzle": "${A}"},\n{"puzzle": "${B.slice(0, 30)}`, A, "unclosed@3"],
  "one bad object": [
    JSON.stringify([{ puzzle: A }, { puzzle: null }, { puzzle: B.slice(1) }, { puzzle: B }]),
    A,
    "missing-puzzle@1",
    "cell-count@1",
    B,
  ],
  "one broken line of JSON lines": [
    lines(`{"puzzle":"${A}"`, `{"puzzle":"${B}"}`, '{"puzzle":', `{"puzzle":"${A}"}`),
    "unclosed@1",
    B,
    "unclosed@3",
    A,
  ],
  "a rule that we lack": [JSON.stringify({ puzzle: A, thermos: [["r1c1", "r1c2"]] }), "unsupported-rule@1"],
  "a variant by name": [JSON.stringify({ type: "Killer", puzzles: [A] }), "unsupported-rule@1"],
};
