/** The keyboard. Digits work wherever the focus is, and so do arrows unless a control has a use for them. */

import { symbolsOf } from "../model/edits.ts";
import { dialog } from "../state/dialog.ts";
import { leave, moveCursor, tool } from "../state/tools.ts";
import { move, moveLine, walkthrough } from "../state/walkthrough.ts";
import { cursor, puzzle, redo, undo } from "../state/work.ts";
import { focusBoard } from "./focus.ts";

export const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Action = (() => void) | undefined;

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    if (dialog.value || event.defaultPrevented || event.altKey || event.isComposing) return;
    const action = actionFor(event);
    if (action === undefined) return;
    event.preventDefault();
    action();
  });
}

function actionFor(event: KeyboardEvent): Action {
  if (event.ctrlKey || event.metaKey) return shortcut(event);
  if (event.key === "Escape") return leave;
  return onBoard(typing(event)) ?? navigation(event);
}

/** Takes the focus to the board, where the next Space or arrow is then understood. */
function onBoard(action: Action): Action {
  if (action === undefined) return undefined;
  return () => {
    focusBoard();
    action();
  };
}

function shortcut({ key, shiftKey }: KeyboardEvent): Action {
  if (key.toLowerCase() === "z") return shiftKey ? redo : undo;
  return key === "y" ? redo : undefined;
}

function typing({ key, code, shiftKey }: KeyboardEvent): Action {
  const { write, note, back, erase } = tool();
  const symbols = symbolsOf(puzzle.value.size);
  const symbol = key.toUpperCase();
  if (key === "Backspace") return back;
  if (key === "Delete") return erase;
  if (/^[\d.]$/.test(key) || symbols.includes(symbol)) return write && (() => write(symbol));
  // Shift turns a digit key into punctuation, so only its place on the keyboard tells the digit.
  const shifted = shiftKey ? code.replace("Digit", "") : "";
  return note && symbols.includes(shifted) ? () => note(shifted) : undefined;
}

function navigation({ key, shiftKey, target }: KeyboardEvent): Action {
  const focused = target instanceof Element ? target : document.body;
  const isInGrid = focused.matches("[role=gridcell]");
  const arrow = ARROWS[key];
  if (arrow === undefined) return isInGrid || focused === document.body ? inGrid(key) : undefined;
  if (focused.matches("input, .scrolls[tabindex='0']")) return undefined;

  const [right, down] = arrow;
  if (focused.closest(".steps")) return () => move(right + down);
  if (walkthrough.state && !isInGrid) return right === 0 ? () => moveLine(down) : () => move(right);
  return onBoard(() => {
    moveCursor(right, down);
    if (shiftKey) tool().drag?.(cursor.value);
  });
}

function inGrid(key: string): Action {
  const { size } = puzzle.value;
  if (key === "Home" || key === "End") return () => moveCursor(key === "Home" ? -size : size, 0);
  if (key === "Enter") return tool().confirm;
  return key === " " ? tool().space : undefined;
}
