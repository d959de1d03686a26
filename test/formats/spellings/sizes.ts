import { A, B, changed, fullGrid, holedGrid, lines, matrix, numbers, rows, sheet } from "../support.ts";

const [FOUR, SIX, EIGHT, TWELVE, SIXTEEN] = [
  [2, 2],
  [2, 3],
  [2, 4],
  [3, 4],
  [4, 4],
].map((box) => holedGrid(...box));
const respelt = (grid, symbols) =>
  matrix(grid).map((row) => row.map((cell) => symbols[Number.parseInt(cell, 36) - 1] ?? cell));
const DECIMAL = Array.from({ length: 16 }, (_, at) => String(at + 1));
const inFours = (row, cell, bar) => [0, 4, 8, 12].map((at) => row.slice(at, at + 4).join(cell)).join(bar);

export const SIZES = {
  "small grids on lines": [lines(FOUR, SIX, EIGHT), FOUR, SIX, EIGHT],
  "small grids in rows": [lines(rows(FOUR, "", "0"), "", rows(SIX, "", "0"), "", rows(EIGHT, " ")), FOUR, SIX, EIGHT],
  "a 6x6 whose first row could be a count": [lines(rows(SIX, "", "0")), SIX],
  "a count above 4x4 grids": [lines("2", rows(FOUR, " ", "0"), rows(FOUR, " ", "0")), FOUR, FOUR],
  "small grids in sheets and arrays": [lines(sheet(SIX), "", JSON.stringify(numbers(FOUR))), SIX, FOUR],
  "a 12x12 with letters": [lines(rows(TWELVE, " ")), TWELVE],
  "a 16x16 in lower case": [lines(rows(SIXTEEN.toLowerCase())), SIXTEEN],
  "a 16x16 in groups and between bars": [
    lines(
      matrix(SIXTEEN).map((row) => inFours(row, "", " ")),
      "",
      matrix(SIXTEEN).map((row) => `| ${inFours(row, " ", " | ")} |`),
    ),
    SIXTEEN,
    SIXTEEN,
  ],
  "a full 16x16 in hex": [
    lines(respelt(fullGrid(4, 4), "0123456789ABCDEF").map((row) => row.join(""))),
    fullGrid(4, 4),
  ],
  "a 16x16 in hex on one line": [respelt(SIXTEEN, "0123456789abcdef").flat().join(""), SIXTEEN],
  "a contest's 16x16 grids": [
    lines(
      "2",
      [0, 1].map(() => [...respelt(SIXTEEN, "ABCDEFGHIJKLMNOP").map((row) => row.join("").replaceAll(".", "-")), ""]),
    ),
    SIXTEEN,
    SIXTEEN,
  ],
  "a 16x16 in numbers with zeros": [
    lines(respelt(SIXTEEN, DECIMAL).map((row) => row.join(" ").replaceAll(".", "0"))),
    SIXTEEN,
  ],
  "a 16x16 in numbers on one line": [respelt(SIXTEEN, DECIMAL).flat().join(" "), SIXTEEN],
  "a 16x16 in numbers between bars": [
    lines(
      respelt(SIXTEEN, DECIMAL).map((row) =>
        inFours(
          row.map((cell) => cell.padStart(2)),
          " ",
          " | ",
        ),
      ),
    ),
    SIXTEEN,
  ],
  "a full 16x16 in aligned numbers": [
    lines(respelt(fullGrid(4, 4), DECIMAL).map((row) => row.map((cell) => cell.padStart(4)).join(""))),
    fullGrid(4, 4),
  ],
  "a 16x16 in a sheet and an array": [
    lines(
      respelt(SIXTEEN, DECIMAL).map((row) => row.join().replaceAll(".", "")),
      "",
      JSON.stringify(respelt(SIXTEEN, DECIMAL).map((row) => row.map((cell) => Number(cell) || 0))),
    ),
    SIXTEEN,
    SIXTEEN,
  ],
  "a 16x16 with a short row": [lines(changed(rows(SIXTEEN), 6, (row) => row.slice(1))), "row-length@7"],
  "a 16x16 with a row missing": [lines(rows(SIXTEEN).slice(1)), "too-few-rows@15"],
  "a 16x16 line a cell short": [SIXTEEN.slice(1), "cell-count@1"],
  "a 9x9 cut to 64 cells": [B.slice(0, 64), "cell-count@1"],
  "a 9x9 cut to 36 cells": [`${".".repeat(17)}1.....2.3......3.2.`, "uncertain-size@1"],
  "a 9x9 padded to 100 cells": [B.padEnd(100, "."), "cell-count@1"],
  "four 9x9 lines run together": [A + B + A + B, "cell-count@1"],
};
