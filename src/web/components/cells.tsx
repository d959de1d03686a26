/** The ARIA grid that lies over the picture of the board. A cell's text is its digit; its name says the rest. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { symbolOf } from "../../index.ts";
import { focusBoard } from "../browser/focus.ts";
import { BLANK, symbolAt } from "../model/edits.ts";
import { cellDescriptions } from "../state/descriptions.ts";
import { type Scene, scene } from "../state/scene.ts";
import { phrases } from "../state/settings.ts";
import { tool } from "../state/tools.ts";
import { cursor, peers } from "../state/work.ts";

export function Cells(): JSX.Element {
  const shown = scene.value;
  const { size } = shown.puzzle;
  const lines = Array.from({ length: size }, (_, line) => line);
  const grid = useRef<HTMLTableElement>(null);

  const inView = shown.focus ?? cursor.value;
  useLayoutEffect(() => {
    grid.current?.querySelectorAll("td")[inView].scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [inView]);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusBoard();
  }, [cursor.value]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the element that ARIA gives a grid
    <table role="grid" aria-label={phrases.value.board.name} ref={grid} onPointerDown={press} onPointerMove={drag}>
      <tbody>
        {lines.map((row) => (
          <tr key={row}>
            {lines.map((column) => (
              <Cell key={column} cell={row * size + column} shown={shown} kin={kinOf(row * size + column, shown)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cell({ cell, shown, kin }: { cell: number; shown: Scene; kin?: string }): JSX.Element {
  const region = shown.regions?.[cell] || undefined;
  const flag = shown.flags?.get(cell);
  const symbol = symbolAt(shown.puzzle, cell);
  const isChosen = cell === cursor.value;
  return (
    <td
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: it is a cell of that grid
      role="gridcell"
      class="cell"
      tabIndex={isChosen ? 0 : -1}
      aria-label={cellDescriptions.value[cell]}
      aria-selected={isChosen}
      aria-invalid={flag === "clash" || flag === "wrong" || undefined}
      data-cell={cell}
      data-kin={kin}
      data-flag={flag}
      data-region={region && symbolOf(region)}
      style={{ "--region": region }}
      onFocus={() => {
        cursor.value = cell;
      }}
    >
      {symbol !== BLANK && <span class="spoken">{symbol}</span>}
    </td>
  );
}

function kinOf(cell: number, { puzzle, cursor: showing }: Scene): string | undefined {
  if (showing !== "hidden" && cell === cursor.value) return "cursor";
  if (showing !== "with-kin") return undefined;
  const symbol = symbolAt(puzzle, cell);
  if (symbol !== BLANK && symbol === symbolAt(puzzle, cursor.value)) return "twin";
  return peers.value[cursor.value].includes(cell) ? "peer" : undefined;
}

/** A finger keeps the cell that it went down on as its target, so the cell is found by position. */
function cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
  const element = document.elementFromPoint(clientX, clientY);
  return element instanceof HTMLTableCellElement ? Number(element.dataset.cell) : undefined;
}

function press(event: PointerEvent): void {
  const cell = cellUnder(event);
  if (cell === undefined || event.button !== 0) return;
  cursor.value = cell;
  tool().press?.(cell);
}

function drag(event: PointerEvent): void {
  const { drag } = tool();
  const cell = drag && event.buttons === 1 ? cellUnder(event) : undefined;
  if (cell === undefined || cell === cursor.value) return;
  cursor.value = cell;
  drag?.(cell);
}
