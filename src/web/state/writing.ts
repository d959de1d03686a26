/** Writing on the board with the chosen pen. */

import { batch, computed } from "@preact/signals";
import { BLANK, symbolAt, symbolsOf, toggled, withEntry, withGiven, withMarks } from "../model/edits.ts";
import { tell } from "./notice.ts";
import { settings } from "./settings.ts";
import { candidates, cursor, edit, peers, pen, puzzle } from "./work.ts";

/** For each cell, the pencil marks to show. Automatic candidates fill in where there are none, and drop what cannot be. */
export const shownMarks = computed((): readonly string[] | undefined => {
  const { marks } = puzzle.value;
  if (!settings.value.autoCandidates) return marks;
  return candidates.value.map((open, cell) =>
    marks?.[cell] ? [...open].filter((symbol) => marks[cell].includes(symbol)).join("") : open,
  );
});

/** `0` and `.` stand for a blank. */
export function write(typed: string): void {
  const symbol = typed === "0" ? BLANK : typed;
  if (symbol !== BLANK && !symbolsOf(puzzle.value.size).includes(symbol)) return;
  if (pen.value === "givens") writeGiven(symbol);
  else if (symbol === BLANK) moveOn();
  else if (pen.value === "marks") note(symbol);
  else writeEntry(symbol);
}

function moveOn(): void {
  cursor.value = Math.min(cursor.value + 1, puzzle.value.givens.length - 1);
}

function writeGiven(symbol: string): void {
  batch(() => {
    edit(withGiven(puzzle.value, cursor.value, symbol));
    moveOn();
  });
}

/** An entry takes its digit out of its peers' pencil marks. */
function writeEntry(symbol: string): void {
  if (isOnGiven()) return;
  const seen = new Set(peers.value[cursor.value]);
  const marks = puzzle.value.marks?.map((noted, cell) => (seen.has(cell) ? noted.replace(symbol, "") : noted));
  edit({ ...withEntry(puzzle.value, cursor.value, symbol), marks });
}

export function note(symbol: string): void {
  if (isOnGiven() || symbolAt(puzzle.value, cursor.value) !== BLANK) return;
  edit(withMarks(puzzle.value, cursor.value, toggled(shownMarks.value?.[cursor.value] ?? "", symbol)));
}

/** Takes out the given, or else the entry, or else the pencil marks. */
export function erase(): void {
  const [now, cell] = [puzzle.value, cursor.value];
  if (pen.value === "givens" && now.givens[cell] !== BLANK) edit(withGiven(now, cell, BLANK));
  else if (isOnGiven()) return;
  else edit(symbolAt(now, cell) === BLANK ? withMarks(now, cell, "") : withEntry(now, cell, BLANK));
}

/** While givens are typed the cursor is one cell ahead, so from an empty cell this goes back first. */
export function back(): void {
  if (pen.value === "givens" && symbolAt(puzzle.value, cursor.value) === BLANK) {
    cursor.value = Math.max(cursor.value - 1, 0);
  }
  erase();
}

function isOnGiven(): boolean {
  const isGiven = puzzle.value.givens[cursor.value] !== BLANK;
  if (isGiven) tell((phrases) => phrases.notices.isGiven);
  return isGiven;
}
