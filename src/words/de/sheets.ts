import type { sheetWords as english } from "../en/sheets.ts";

export const sheetWords: typeof english = {
  title: "Sudoku",
  solutions: "Lösungen",
  statuses: { none: "keine Lösung", multiple: "mehrere Lösungen" },
  rules: {
    diagonal: "Keine Ziffer doppelt auf einer Diagonale.",
    windoku: "Keine Ziffer doppelt in einem grauen Fenster.",
    "anti-knight": "Keine gleichen Ziffern im Springerabstand.",
    "anti-king": "Keine gleichen Ziffern über Eck.",
  },
};
