/** Going through steps: those of a hint, of the whole puzzle, or of one cell. */

import { computed } from "@preact/signals";
import type { ArgumentLine } from "../../entries/draw.ts";
import { cellOf, withPlacements, withSteps } from "../model/edits.ts";
import type { Lesson } from "../worker/teaching.ts";
import { Activity, endActivity } from "./activity.ts";
import { candidates, edit, puzzle } from "./work.ts";

export interface Walkthrough extends Lesson {
  readonly purpose: "hint" | "explanation";
  /** The step on show. In an explanation, one past the last is its end. */
  readonly index: number;
  /** The line of that step's argument that the board follows, if any. */
  readonly line?: ArgumentLine;
}

export const walkthrough = new Activity<Walkthrough>();

export const lastIndex = computed(() => {
  const { steps = [], purpose } = walkthrough.state ?? {};
  return purpose === "hint" ? steps.length - 1 : steps.length;
});

const step = computed(() => walkthrough.state?.steps[walkthrough.state.index]);

/** The lines of the step on show that have a picture, in reading order. */
export const stops = computed(() => flattened(step.value?.argument ?? []).filter((line) => line.inference));

export function flattened(lines: readonly ArgumentLine[]): ArgumentLine[] {
  return lines.flatMap((line) => [line, ...flattened(line.lines)]);
}

export function goTo(index: number): void {
  if (index >= 0 && index <= lastIndex.value) walkthrough.update({ index, line: undefined });
}

export function move(by: number): void {
  if (walkthrough.state) goTo(walkthrough.state.index + by);
}

/** Past either end of the argument is the whole step again. */
export function moveLine(by: number): void {
  const line = walkthrough.state?.line;
  walkthrough.update({ line: stops.value[(line ? stops.value.indexOf(line) : -1) + by] });
}

export function leaveLines(): void {
  walkthrough.update({ line: undefined });
}

export function jumpToCell(cell: number): void {
  const isPlaced = (name: string): boolean => cellOf(puzzle.value, name) === cell;
  goTo(walkthrough.state?.steps.findIndex(({ place }) => place.some(isPlaced)) ?? -1);
}

/** Whoever keeps no pencil marks gets none: the next hint finds what it needs again. */
export function applySteps(): void {
  if (walkthrough.state === undefined) return;
  const { start, steps } = walkthrough.state;
  edit(start.marks ? withSteps(start, steps, candidates.value) : withPlacements(start, steps));
  endActivity();
}
