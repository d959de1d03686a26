import { A, B, changed, holedGrid, lines, rows, zeros } from "../support.ts";

export const BATCHES = {
  "a few cells between one-line puzzles": [lines(A, "123", "7", "", B), A, "cell-count@2", "cell-count@3", B],
  "remarks between them": [lines(A, "4.5", B, "3.", A, "2024-01-06", B, "", "517", A), A, B, A, B, A],
  "a list whose names hold quotes and commas": [
    lines("name,puzzle", `"Tom, ""T""",${A}`, '"a,b" , "12"'),
    A,
    "missing-puzzle@3",
  ],
  "a number in prose between them": [lines(A, "Page", "12", B), A, B],
  "numbers as headings of lines": [lines("1", A, "2", B, "3", A), A, B, A],
  "numbers as headings of grids": [lines("1", rows(A), "", "2", rows(B)), A, B],
  "a few cells in a list of strings": [JSON.stringify([A, "123", B]), A, "cell-count@1", B],
  "a few cells in JSON lines": [
    lines([A, "12", B].map((puzzle) => JSON.stringify({ puzzle }))),
    A,
    "missing-puzzle@2",
    B,
  ],
  "a lost row with nothing between grids": [
    lines(rows(A), rows(B).toSpliced(3, 1), rows(A), rows(B)),
    A,
    "too-few-rows@17",
    A,
    B,
  ],
  "a doubled row with nothing between grids": [
    lines(rows(B).toSpliced(3, 0, rows(B)[3]), rows(A), rows(B)),
    "too-many-rows@10",
    A,
    B,
  ],
  "punctuation around one-line puzzles": [lines(`**${A}**`, `Try this one: ${zeros(B)}.`, `题目：${A}。`), A, B, A],
  "a small grid on one line, between commas": [[...zeros(holedGrid(2, 3))].join(), holedGrid(2, 3)],
  "a large grid on one line, in spaced small letters": [[...holedGrid(4, 4).toLowerCase()].join(" "), holedGrid(4, 4)],
  "punctuation after rows": [
    lines(
      rows(A).map((row) => `${row};`),
      "",
      rows(B, " ", "0").map((row) => `${row},`),
    ),
    A,
    B,
  ],
  "a slip in a flat array, a row to a line": [
    lines("M = [", changed(rows(A, " ", "0"), 4, (row) => row.slice(2)).join(";\n"), "]"),
    "row-length@6",
  ],
};
