/** Files of puzzles with what is known of them, such as their ratings. */

import { readFileSync } from "node:fs";

export type Row = Readonly<Record<string, string | undefined>> & { readonly puzzle: string };

/** Stretches of Sudoku Explainer's scale: a name, and the lowest and highest rating. */
export const BANDS = [
  ["up to 4.4", 0, 4.4],
  ["4.5 to 7.0", 4.5, 7],
  ["7.1 to 8.4", 7.1, 8.4],
  ["8.5 and up", 8.5, Infinity],
] as const;

/** A tab-separated table whose header has `puzzle`, or plain puzzle lines. */
export function readRows(path: string): Row[] {
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  const rows = lines.filter((line) => line !== "" && !line.startsWith("#")).map((line) => line.split("\t"));
  const header = rows[0]?.includes("puzzle") ? (rows.shift() as string[]) : ["puzzle"];
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])) as Row);
}
