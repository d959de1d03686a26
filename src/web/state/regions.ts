/** Drawing the regions of a jigsaw. They reach the puzzle only when each has its number of cells. */

import { painted, type RegionDraft, regionDraftOf, unfinishedRegions, withRegions } from "../model/shapes.ts";
import { Activity, endActivity } from "./activity.ts";
import { edit, puzzle } from "./work.ts";

export const regionDraft = new Activity<RegionDraft>({ isEditor: true });

/** What a stroke paints. It keeps to one region, and ends when that is full. */
let stroke = 0;

export function drawRegions(): void {
  regionDraft.begin(regionDraftOf(puzzle.value));
}

/** A stroke that starts on a cell of the brush's region rubs out. */
export function startStroke(cell: number): void {
  const draft = regionDraft.state;
  if (draft === undefined) return;
  stroke = draft.regions[cell] === draft.brush ? 0 : draft.brush;
  paint(cell, stroke);
}

export function continueStroke(cell: number): void {
  if (stroke === 0 || stroke === regionDraft.state?.brush) paint(cell, stroke);
}

export function paint(cell: number, region: number): void {
  const draft = regionDraft.state;
  if (draft && draft.regions[cell] !== region) regionDraft.update(painted(draft, cell, region));
}

export function clearRegions(): void {
  regionDraft.update(regionDraftOf({ ...puzzle.value, regions: undefined }));
}

export function confirmRegions(): void {
  const draft = regionDraft.state;
  if (draft === undefined || unfinishedRegions(draft).length > 0) return;
  edit(withRegions(puzzle.value, draft));
  endActivity();
}
