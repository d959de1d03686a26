/** What pointer, keys and pad do, which depends on the activity. */

import { BLANK, symbolsOf } from "../model/edits.ts";
import { endActivity } from "./activity.ts";
import { addToCage, cageDraft, confirmCage, removeCage, shortenSum, toggleInCage, typeSum } from "./cages.ts";
import { confirmCell, corners, correctCell, photo } from "./photo.ts";
import { confirmRegions, continueStroke, paint, regionDraft, startStroke } from "./regions.ts";
import { search } from "./search.ts";
import { cancelTask, task } from "./task.ts";
import { jumpToCell, leaveLines, walkthrough } from "./walkthrough.ts";
import { cursor, puzzle } from "./work.ts";
import { back, erase, note, write } from "./writing.ts";

export interface Tool {
  readonly press?: (cell: number) => void;
  readonly drag?: (cell: number) => void;
  readonly write?: (symbol: string) => void;
  readonly note?: (symbol: string) => void;
  readonly space?: () => void;
  readonly confirm?: () => void;
  readonly back?: () => void;
  readonly erase?: () => void;
}

const PEN: Tool = { write, note, back, erase, space: () => write(BLANK) };

const PROOFREADER: Tool = { ...PEN, write: correctCell, confirm: confirmCell };

const READER: Tool = { press: jumpToCell, confirm: () => jumpToCell(cursor.value) };

const CAGE_PEN: Tool = {
  press: toggleInCage,
  drag: addToCage,
  write: (symbol) => {
    if (/\d/.test(symbol)) typeSum(symbol);
  },
  space: () => toggleInCage(cursor.value),
  confirm: confirmCage,
  back: shortenSum,
  erase: removeCage,
};

const REGION_BRUSH: Tool = {
  press: startStroke,
  drag: continueStroke,
  write: (symbol) => {
    paint(cursor.value, symbolsOf(puzzle.value.size).indexOf(symbol) + 1);
    cursor.value = Math.min(cursor.value + 1, puzzle.value.givens.length - 1);
  },
  space: () => startStroke(cursor.value),
  confirm: confirmRegions,
  back: () => paint(cursor.value, 0),
  erase: () => paint(cursor.value, 0),
};

export function tool(): Tool {
  if (cageDraft.state) return CAGE_PEN;
  if (regionDraft.state) return REGION_BRUSH;
  if (photo.state) return PROOFREADER;
  if (walkthrough.state && walkthrough.state.purpose !== "hint") return READER;
  return search.state || corners.state ? {} : PEN;
}

export function moveCursor(right: number, down: number): void {
  const { size } = puzzle.value;
  const within = (line: number): number => Math.max(0, Math.min(size - 1, line));
  cursor.value = within(Math.floor(cursor.value / size) + down) * size + within((cursor.value % size) + right);
}

/** Backs out of the innermost thing that is going on. */
export function leave(): void {
  if (task.value) cancelTask();
  else if (walkthrough.state?.line !== undefined) leaveLines();
  else endActivity();
}
