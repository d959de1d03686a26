import {
  A,
  B,
  banded,
  barred,
  CELL_RULE,
  changed,
  everyCell,
  framed,
  HOLLOW,
  labelled,
  lines,
  RULE,
} from "../support.ts";

const unicode = (art) => art.map((line) => line.replaceAll("|", "┃").replaceAll("-", "━").replaceAll("+", "╋"));

export const BOX_ART = {
  "dots and stars for corners": [
    lines(
      ".-------.-------.-------.",
      banded(barred(A, { left: "| ", right: " |" }), ":-------+-------+-------:"),
      "'-------'-------'-------'",
    ),
    A,
  ],
  "heavy lines and spaces": [lines(unicode(framed(A, " "))), A],
  "spaces, with empty rows and columns": [lines(framed(HOLLOW, " ")), HOLLOW],
  "spaces without padding": [
    lines(banded(barred(A, { blank: " ", cell: "", bar: "|", left: "|", right: "|" }), "+---+---+---+")),
    A,
  ],
  "spaces without an outer frame": [lines(banded(barred(A, { blank: " " }), "------+-------+------")), A],
  "the same with its lines trimmed at the end": [
    lines(
      banded(
        barred(A, { blank: " " }).map((row) => row.trimEnd()),
        "------+-------+------",
      ),
    ),
    A,
  ],
  "wide cells with spaces": [
    lines(banded(barred(A, { blank: " ", cell: "  ", left: "| ", right: " |" }), "=".repeat(31))),
    A,
  ],
  "spaces and labels": [
    lines(
      "    1 2 3   4 5 6   7 8 9",
      banded(labelled(barred(A, { blank: " ", left: "| ", right: " |" }), "123456789"), `  ${RULE}`, `  ${RULE}`),
    ),
    A,
  ],
  "labels on every side": [
    lines(
      "    A B C   D E F   G H I",
      banded(
        barred(A, { left: "| ", right: " |" }).map((row, at) => `${at + 1} ${row} ${at + 1}`),
        RULE,
        RULE,
      ),
      "    1 2 3   4 5 6   7 8 9",
    ),
    A,
  ],
  "labels inside bars": [
    lines(
      "  | 1 2 3 | 4 5 6 | 7 8 9",
      "--+-------+-------+------",
      banded(labelled(barred(A), "ABCDEFGHJ", " | "), "--+-------+-------+------"),
    ),
    A,
  ],
  "labels such as r1": [
    lines(
      "     c1c2c3  c4c5c6  c7c8c9",
      banded(
        barred(A, { left: "| ", right: " |" }).map((row, at) => `r${at + 1} ${row}`),
        RULE,
        RULE,
      ),
    ),
    A,
  ],
  "a frame around every cell": [
    lines(
      CELL_RULE,
      everyCell(HOLLOW).map((row) => [row, CELL_RULE]),
    ),
    HOLLOW,
  ],
  "the same with labels": [
    lines(
      `    ${[..."123456789"].join("   ")}`,
      CELL_RULE,
      labelled(everyCell(A), "ABCDEFGHI").map((row) => [row, CELL_RULE]),
    ),
    A,
  ],
  "double bars between boxes": [
    lines(
      banded(barred(A, { blank: " ", cell: " | ", bar: " || ", left: "|| ", right: " ||" }), "++===+===+===++===++"),
    ),
    A,
  ],
  "colons between cells": [
    lines(banded(barred(A, { blank: " ", cell: " : ", left: "| ", right: " |" }), CELL_RULE, CELL_RULE)),
    A,
  ],
  "spacers between rows": [
    lines(
      banded(
        barred(B, { left: "| ", right: " |" }).map((row) => `${row}\n|       |       |       |`),
        RULE,
        RULE,
      ),
    ),
    B,
  ],
  "exclamation marks for bars": [lines(banded(barred(A, { cell: "", bar: "!" }), "---!---!---")), A],
  "no frame, and dashes between bands": [lines(banded(barred(A, { cell: "", bar: "|" }), "-----------")), A],
  "stars all round": [
    lines(banded(barred(A, { left: "* ", bar: " * ", right: " *" }), "*".repeat(25), "*".repeat(25))),
    A,
  ],
  "dots and colons all round": [
    lines(banded(barred(A, { left: ": ", bar: " : ", right: " :" }), ":.......:.......:.......:", ".".repeat(25))),
    A,
  ],
  "a remark beside a row": [lines(changed(framed(A), 2, (row) => `${row}  <- stuck here`)), A],
  "frames with nothing between": [lines(framed(A), framed(B), framed(A).slice(1)), A, B, A],
  "a terminal's colours": [lines(framed(A)).replace(/\d/g, "\x1b[1m$&\x1b[0m"), A],
  "flattened, in a sentence": [`My board is ${framed(A).join(" ")} and I am stuck.`, A],
  "flattened, without a frame": [banded(barred(A), "------+-------+------").join(" "), A],
  "flattened Simple Sudoku": [
    banded(barred(A, { cell: "", bar: "|", left: "|", right: "|" }), "|---+---+---|", "*-----------*").join(" "),
    A,
  ],
  "flattened, with its spaces kept": [framed(A, " ").join(" "), A],
  "flattened, with a cell lost": [framed(A).join(" ").replace(". ", ""), "cell-count@1"],
  "collapsed spaces": [lines(framed(A, " ")).replace(/ +/g, " "), "spacing-lost@2"],
  "a digit between two columns": [
    lines(changed(framed(A, " "), 1, (row) => row.replace("8 ", " 8"))),
    "spacing-lost@2",
  ],
  "a box a cell short": [lines(changed(framed(A), 5, (row) => row.replace(". ", ""))), "row-length@6"],
  "a row missing, then a whole frame": [lines(framed(A).toSpliced(2, 1), framed(B)), "too-few-rows@11", B],
  "a row too many": [lines(framed(A).toSpliced(2, 0, framed(A)[2])), "too-many-rows@13"],
};
