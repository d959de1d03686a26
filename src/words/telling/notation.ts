/** Eureka notation, which is the same in every language: `=` is a strong link and `-` a weak one. */

import { symbolOf } from "../../board/digits.ts";
import type { CellName } from "../../board/names.ts";
import type { Chain } from "../../logic/evidence.ts";
import type { Step } from "../../logic/step.ts";
import { byDigit, cellOf, digitOf, distinct } from "./candidates.ts";

export function eurekaOf({ place, eliminate }: Step, { nodes, links }: Chain): string {
  const cells = nodes.map((node) => compact(node.map(cellOf)));
  const digits = nodes.map((node) => symbolOf(digitOf(node[0])));
  let text = `(${digits[0]}`;
  for (let index = 1; index < nodes.length; index++) {
    const sign = links[index - 1].strong ? "=" : "-";
    text += cells[index] === cells[index - 1] ? sign : `)${cells[index - 1]} ${sign} (`;
    text += digits[index];
  }
  const results = [
    ...byDigit(place).map(({ cells, digit }) => `${compact(cells)}=${digit}`),
    ...byDigit(eliminate).map(({ cells, digit }) => `${compact(cells)}<>${digit}`),
  ];
  return `${text})${cells.at(-1)}${links.length === nodes.length ? " - loop" : ""} => ${results.join(", ")}`;
}

/** r1c2 and r1c3 are `r1c23`, where every number has one figure. */
function compact(cells: readonly CellName[]): string {
  const [rows, columns] = [1, 3].map((at) => distinct(cells.map((cell) => cell[at])));
  const isLine = cells.every((cell) => cell.length === 4) && (rows.length === 1 || columns.length === 1);
  return isLine ? `r${rows.join("")}c${columns.join("")}` : cells.join(",");
}
