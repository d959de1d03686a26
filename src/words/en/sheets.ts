import type { Rule } from "../../board/puzzle.ts";

export const sheetWords = {
  title: "Sudoku",
  solutions: "Solutions",
  statuses: { none: "no solution", multiple: "several solutions" },
  rules: {
    diagonal: "No digit repeats on a diagonal.",
    windoku: "No digit repeats in a shaded window.",
    "anti-knight": "Cells a knight's move apart differ.",
    "anti-king": "Cells that touch at a corner differ.",
  } satisfies Record<Rule, string>,
};
