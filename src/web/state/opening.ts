/** The ways in which another puzzle comes onto the board. */

import { signal } from "@preact/signals";
import { type GenerateOptions, isImage, NinefoldError, type Puzzle, type Technique } from "../../index.ts";
import { hasClues, hasWork } from "../model/edits.ts";
import { puzzleInFragment } from "../model/links.ts";
import { orderToPractise } from "../model/orders.ts";
import { resized } from "../model/shapes.ts";
import { supersedes } from "../model/shelf.ts";
import type { Collection } from "../worker/reading.ts";
import { endActivity } from "./activity.ts";
import { closeDialog, showDialog } from "./dialog.ts";
import { tell, warn } from "./notice.ts";
import { readPhoto } from "./photo.ts";
import { language } from "./settings.ts";
import { perform } from "./task.ts";
import { pen, puzzle, replace } from "./work.ts";

const LARGEST_FILE_MB = 64;

/** The file of several puzzles that was opened last. */
export const collection = signal<Collection | undefined>();

export function open(other: Puzzle): void {
  const before = puzzle.value;
  const hadWork = hasWork(puzzle.value) || (pen.value === "givens" && hasClues(puzzle.value));
  closeDialog();
  endActivity();
  replace(other);
  if (hadWork && !supersedes(puzzle.value, before)) tell((phrases) => phrases.notices.shelved);
}

/** Whether the fragment was meant to hold a puzzle. */
export function openLink(fragment: string): boolean {
  try {
    const linked = puzzleInFragment(fragment);
    if (linked) open(linked);
    return linked !== undefined;
  } catch (error) {
    const isNewer = error instanceof NinefoldError && error.code === "newer-version";
    warn((phrases) => (isNewer ? phrases.notices.newerLink : phrases.notices.badLink));
    return true;
  }
}

export async function openFile(file: Blob): Promise<void> {
  closeDialog();
  if (file.size > LARGEST_FILE_MB * 2 ** 20) warn((phrases) => phrases.notices.tooLarge(LARGEST_FILE_MB));
  else if (file.type.startsWith("image/") || isImage(new Uint8Array(await file.slice(0, 12).arrayBuffer())))
    await readPhoto(file);
  else await openText(file);
}

export async function openText(source: string | Blob): Promise<void> {
  closeDialog();
  const found = await perform("read", (jobs) => jobs.read(source, language.value));
  if (found === undefined) return;
  const { puzzles, errors, warnings } = found;
  if (puzzles.length > 1) {
    collection.value = found;
    showDialog("choose");
    return;
  }
  if (puzzles.length === 1) open(puzzles[0]);
  const [problem] = [...errors, ...warnings];
  if (problem !== undefined) warn(() => problem);
}

export async function generate(order: GenerateOptions): Promise<void> {
  closeDialog();
  const made = await perform("generate", (jobs) => jobs.generate(order, language.value));
  if (made?.puzzle) open(made.puzzle);
  else if (made) warn((phrases) => made.refusal ?? phrases.notices.notMade);
}

export function practise(technique: Technique): Promise<void> {
  return generate(orderToPractise(puzzle.value, technique));
}

/** An empty grid of the same size and rules. Cages and regions belong to one puzzle, and go with it. */
export function clear(): void {
  open(resized(puzzle.value, puzzle.value.size));
}
