/** The puzzle on the board, with its history, and the puzzles that were there before. */

import { batch, computed, signal } from "@preact/signals";
import { conflicts, geometry, type Puzzle, toPuzzle } from "../../index.ts";
import { BLANK, emptyPuzzle, hasClues, identityOf, symbolAt, symbolsOf, withoutWork } from "../model/edits.ts";
import { type History, historyOf, pushed, redone, undone } from "../model/history.ts";
import type { Pen, Save } from "../model/saves.ts";
import { resumed, shelfOf } from "../model/shelf.ts";

const history = signal(historyOf(toPuzzle(emptyPuzzle())));

/** Always in normal form. */
export const puzzle = computed(() => history.value.present);
export const shelf = signal<readonly Puzzle[]>([]);
export const pen = signal<Pen>("givens");
/** The chosen cell. */
export const cursor = signal(0);

export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** Unlike `puzzle`, this does not change with entries and pencil marks. */
export const identity = computed(() => identityOf(puzzle.value));
export const clues = computed((): Puzzle => JSON.parse(identity.value));

export const clashes = computed(() => conflicts(puzzle.value));

/** For each cell, the cells that must differ from it. */
export const peers = computed(() => {
  const { cells, peers } = geometry(clues.value);
  const indexes = new Map(cells.map((name, cell) => [name, cell]));
  return cells.map((name) => peers[name].flatMap((peer) => indexes.get(peer) ?? []));
});

/** For each empty cell, the symbols that no peer holds. The library's `candidates` would bring its sentences along. */
export const candidates = computed(() => {
  const now = puzzle.value;
  return peers.value.map((others, cell) => {
    if (symbolAt(now, cell) !== BLANK) return "";
    const taken = new Set(others.map((peer) => symbolAt(now, peer)));
    return [...(now.candidates?.[cell] ?? symbolsOf(now.size))].filter((symbol) => !taken.has(symbol)).join("");
  });
});

function moveTo(next: History<Puzzle>): void {
  batch(() => {
    if (next.present.size !== puzzle.value.size) cursor.value = 0;
    if (!hasClues(next.present)) pen.value = "givens";
    history.value = next;
  });
}

/** One change that can be undone. */
export function edit(changed: Puzzle): void {
  const next = toPuzzle(changed);
  if (JSON.stringify(next) !== JSON.stringify(puzzle.value)) moveTo(pushed(history.value, next));
}

/** Puts another puzzle on the board, and the one that was there on the shelf. */
export function replace(other: Puzzle): void {
  const earlier = shelfOf([puzzle.value, ...shelf.value]);
  const next = resumed(toPuzzle(other), earlier);
  batch(() => {
    shelf.value = earlier.filter((each) => JSON.stringify(each) !== JSON.stringify(next));
    edit(next);
    pen.value = hasClues(next) ? "entries" : "givens";
    cursor.value = Math.max(0, next.givens.indexOf(BLANK));
  });
}

export function startOver(): void {
  edit(withoutWork(puzzle.value));
}

export function undo(): void {
  moveTo(undone(history.value));
}

export function redo(): void {
  moveTo(redone(history.value));
}

export function restore(save: Save): void {
  batch(() => {
    moveTo(historyOf(save.puzzle));
    pen.value = save.pen;
    shelf.value = save.shelf;
  });
}
