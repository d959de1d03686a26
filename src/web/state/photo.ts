/** Reading a photo, proofreading the result against it, and showing the reader where the grid is. */

import { cellName, cellOf } from "../model/edits.ts";
import type { Corners } from "../worker/scanning.ts";
import { Activity, endActivity } from "./activity.ts";
import { warn } from "./notice.ts";
import { language } from "./settings.ts";
import { perform } from "./task.ts";
import { cursor, pen, puzzle, replace } from "./work.ts";
import { write } from "./writing.ts";

export interface Framing {
  readonly file: Blob;
  /** The whole photo, small. */
  readonly preview: ImageData;
  readonly corners: Corners;
  readonly hasGrid: boolean;
}

export interface Proofreading {
  readonly framing: Framing;
  readonly straightened: ImageData;
  /** The givens as they were read. */
  readonly read: string;
  readonly unsure: readonly string[];
}

export const corners = new Activity<Framing>({ isEditor: true });
export const photo = new Activity<Proofreading>({ isEditor: true });

export async function readPhoto(file: Blob, chosen?: Corners): Promise<void> {
  const scan = await perform("scan", (jobs) => jobs.scan(file, language.value, chosen));
  if (scan === undefined) return;
  if ("refusal" in scan) return warn(() => scan.refusal);
  const { preview, grid } = scan;
  const framing = { file, preview, corners: scan.corners, hasGrid: grid !== undefined };
  if (grid === undefined) return corners.begin(framing);
  replace(grid.puzzle);
  pen.value = "givens";
  photo.begin({ framing, straightened: grid.straightened, read: grid.puzzle.givens, unsure: grid.unsure });
  chooseDoubtfulCell();
}

/** The unsure cells that the person has neither changed nor confirmed. */
export function doubtfulCells(): string[] {
  const { unsure = [], read = "" } = photo.state ?? {};
  const now = puzzle.value;
  return unsure.filter((name) => now.givens[cellOf(now, name)] === read[cellOf(now, name)]);
}

/** Takes the doubt off the chosen cell, and goes on to the next doubtful one. */
export function confirmCell(): void {
  photo.update({ unsure: doubtfulCells().filter((name) => name !== cellName(puzzle.value, cursor.value)) });
  chooseDoubtfulCell();
}

export function correctCell(symbol: string): void {
  const cell = cursor.value;
  write(symbol);
  cursor.value = cell;
  confirmCell();
}

function chooseDoubtfulCell(): void {
  const [first] = doubtfulCells();
  if (first !== undefined) cursor.value = cellOf(puzzle.value, first);
}

export function finishProofreading(): void {
  pen.value = "entries";
  endActivity();
}

export function moveCorner(index: number, x: number, y: number): void {
  const within = (share: number): number => Math.max(0, Math.min(1, share));
  corners.update({ corners: corners.state?.corners.with(index, { x: within(x), y: within(y) }) });
}
