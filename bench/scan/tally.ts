import { NinefoldError } from "../../src/board/error.ts";
import { cellName } from "../../src/board/names.ts";
import { type Pixels, scanPixels } from "../../src/entries/scan.ts";

/**
 * `right`: every cell is. `warned`: no grid was found, the status is not `unique`, or every wrong cell is in `unsure`.
 * `silent`: wrong, and none of those.
 */
export type Verdict = "right" | "right with doubts" | "warned" | "silent";

export function verdictOn(pixels: Pixels, truth: string): Verdict {
  try {
    const { puzzle, status, unsure } = scanPixels(pixels);
    if (puzzle === truth) return unsure.length === 0 ? "right" : "right with doubts";
    const isCovered = [...truth].every((symbol, cell) => symbol === puzzle[cell] || unsure.includes(cellName(9, cell)));
    return isCovered || status !== "unique" ? "warned" : "silent";
  } catch (error) {
    if (error instanceof NinefoldError && error.code === "no-grid") return "warned";
    throw error;
  }
}

export function isRight(verdict: Verdict): boolean {
  return verdict === "right" || verdict === "right with doubts";
}
