import { NinefoldError } from "../board/error.ts";
import { positionOf, puzzleOf } from "../board/position.ts";
import type { LayoutName } from "./layout.ts";
import type { Reader, ReaderOptions, Reading, Run } from "./reading.ts";

export function newReader({ rules }: ReaderOptions): Reader<Reading | Run> {
  const decoder = new TextDecoder();
  let rest = "";
  let line = 0;
  let rows: string[] = [];
  const read = (text: string): Reading[] => {
    line++;
    const cells = text.trim().replace(/\s/g, "");
    if (cells === "" || cells.startsWith("#")) return [];
    if (cells.length === 9 && rows.push(cells) < 9) return [];
    const name: LayoutName = cells.length !== 9 ? "line" : text.trim().length > 9 ? "spaced" : "rows";
    const givens = cells.length === 9 ? rows.join("") : text.trim().split(/\s/)[0];
    rows = [];
    try {
      const input = cells.startsWith("{") ? JSON.parse(text) : { size: 9, rules, givens };
      return [{ kind: "puzzle", puzzle: puzzleOf(positionOf(input)), line, layout: { name } }];
    } catch (error) {
      if (error instanceof NinefoldError) return [{ kind: "error", error: { ...error.toJSON(), line } }];
      throw error;
    }
  };
  return {
    push(chunk) {
      const lines = (rest + (typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true }))).split("\n");
      rest = lines.pop() ?? "";
      return lines.flatMap(read);
    },
    settle: () => [],
    end: () => read(rest),
  };
}
