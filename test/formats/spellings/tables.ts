import { INKALA_SOLUTION as SOLVED } from "../../support/puzzles.ts";
import { A, B, changed, everyCell, framed, HOLLOW, lines, matrix, rows, sheet, threes, zeros } from "../support.ts";

const tableRows = (grid, blank, cell = (text) => `<td>${text}</td>`) =>
  matrix(grid, blank).map((row) => `<tr>${row.map(cell).join("")}</tr>`);
const table = (...parts) => lines("<table>", parts.flat(), "</table>");
const heads = (labels) => `<tr>${Array.from(labels, (label) => `<th>${label}</th>`).join("")}</tr>`;
const MARKDOWN_RULE = `${"|:-:".repeat(9)}|`;

const markdown = (body) => [`${"|   ".repeat(9)}|`, MARKDOWN_RULE, ...body];

export const TABLES = {
  "Markdown that lost a row, above another table": [
    lines(markdown(everyCell(B).slice(1)), "", markdown(everyCell(A))),
    "too-few-rows@10",
    A,
  ],
  "Markdown with a row too many, one of them empty": [
    lines(markdown(everyCell(A).toSpliced(4, 0, `${"|   ".repeat(9)}|`))),
    "too-many-rows@12",
  ],
  "Markdown under an empty header": [lines(`${"|   ".repeat(9)}|`, MARKDOWN_RULE, everyCell(HOLLOW)), HOLLOW],
  "Markdown under numbers, in bold": [
    lines(
      everyCell("123456789".repeat(9))[0],
      `${"| --- ".repeat(9)}|`,
      everyCell(A).map((row) => row.replace(/\d/g, "**$&**")),
    ),
    A,
  ],
  "Markdown under letters": [
    lines("| A | B | C | D | E | F | G | H | I |", `${"|---".repeat(9)}|`, everyCell(A, ".")),
    A,
  ],
  "Markdown with a column of labels": [
    lines(
      "|  | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |",
      `${MARKDOWN_RULE}:-:|`,
      everyCell(HOLLOW).map((row, at) => `| **${"ABCDEFGHI"[at]}** ${row}`),
    ),
    HOLLOW,
  ],
  "Markdown with rows such as r1": [
    lines(
      "|  | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |",
      `${MARKDOWN_RULE}:-:|`,
      everyCell(A).map((row, at) => `| r${at + 1} ${row}`),
    ),
    A,
  ],
  "Markdown without spaces": [
    lines(
      "|".repeat(10),
      `${"|-".repeat(9)}|`,
      sheet(A, "|").map((row) => `|${row}|`),
    ),
    A,
  ],
  "Markdown without outer bars": [lines("a|b|c|d|e|f|g|h|i", "-|-|-|-|-|-|-|-|-", rows(A, " | ")), A],
  "Markdown whose header is the first row": [lines(everyCell(A).toSpliced(1, 0, MARKDOWN_RULE)), A],
  "Markdown with entities": [lines(`${"|   ".repeat(9)}|`, MARKDOWN_RULE, everyCell(A, "&nbsp;")), A],
  "HTML in capitals, on one line": [table(tableRows(HOLLOW, "")).toUpperCase().replaceAll("\n", ""), HOLLOW],
  "HTML with a line for each tag": [
    table(tableRows(A, "&#160;", (text) => `<td\n class="a>b">\n<b>${text}</b>\n</td>`)),
    A,
  ],
  "HTML without closing tags": [table(tableRows(A, "", (text) => `<td>${text}`)).replaceAll("</tr>", ""), A],
  "HTML with labels and bands": [
    table(
      "<caption>No. 7</caption><thead>",
      heads(" 123456789"),
      "</thead>",
      threes(tableRows(HOLLOW, "").map((row, at) => row.replace("<tr>", `<tr><th>${at + 1}</th>`))).map(
        (band) => `<tbody>${band.join("")}</tbody>`,
      ),
    ),
    HOLLOW,
  ],
  "HTML with blocks and fields in its cells": [
    table(
      tableRows(A, "", (text) =>
        text ? `<td><div><input readonly value="${text}"></div></td>` : "<td><input><br></td>",
      ),
    ),
    A,
  ],
  "HTML inside a page's own table": [
    lines(
      "<html><script>var a = [1,2,3]; if (a<b) {}</script><!-- <td>5</td> -->",
      "<table><tr><td>Home</td><td>",
      table(tableRows(A, "")),
      "</td></tr></table>",
      "<p>Answer:</p>",
      table(tableRows(SOLVED, "")),
    ),
    A,
  ],
  "HTML with a grid as text": [
    lines("<p>Mine:</p><pre>", framed(A, " "), "</pre>", `<p>${rows(B).join("<br>\n")}</p>`),
    A,
    B,
  ],
  "HTML with only a link": [`<a href="https://example.org/?a=1&amp;bd=${A}">here</a>`, A],
  "OpenSudoku with a grid in its description": [
    `<opensudoku><description>${B}</description><game data="${A}"/></opensudoku>`,
    A,
  ],
  "HTML with a list": [table(`<tr><td>1</td><td>${A}</td></tr>`, `<tr><td>2</td><td>${B}</td></tr>`), A, B],
  "HTML with a cell missing": [
    table(changed(tableRows(A, ""), 3, (row) => row.replace("<td></td>", ""))),
    "row-length@5",
  ],
  "HTML with a row missing": [table(tableRows(A, "").slice(1)), "too-few-rows@9"],
  "OpenSudoku with folders": [
    `<opensudoku version='2'><folder name='a &amp; b'><game note='x' data='${zeros(A)}'></game><!-- <game data="1"/> --></folder>\n<game\n data="${zeros(B)}"/></opensudoku>`,
    A,
    B,
  ],
  "OpenSudoku with one bad game": [
    lines("<opensudoku>", `<game data="${zeros(A).slice(1)}"/>`, `<game data="${zeros(B)}"/>`, "</opensudoku>"),
    "cell-count@2",
    B,
  ],
  "OpenSudoku cut short": [
    lines("<opensudoku>", `<game data="${zeros(A)}"/>`, `<game data="${zeros(B).slice(0, 50)}`),
    A,
    "unclosed@3",
  ],
};
