/** What is known of the puzzle itself: how many solutions it has, and how hard it is. It is found in the background. */

import { effect, signal } from "@preact/signals";
import type { Puzzle } from "../../index.ts";
import { hasClues } from "../model/edits.ts";
import { Lane } from "../worker/lane.ts";
import type { Rating } from "../worker/rating.ts";
import { clues } from "./work.ts";

export const verdict = signal<"empty" | "pending" | "unique" | "multiple" | "none" | "unknown">("empty");
export const rating = signal<Rating | undefined>();

/** Shorter than a pause in typing would be noticed, and longer than the time between two keys. */
const PAUSE_MS = 150;

const lane = new Lane();

export function keepJudging(): void {
  effect(() => {
    const puzzle = clues.value;
    verdict.value = hasClues(puzzle) ? "pending" : "empty";
    rating.value = undefined;
    if (!hasClues(puzzle)) return undefined;
    const timer = setTimeout(() => judge(puzzle), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      lane.cancel();
    };
  });
}

async function judge(puzzle: Puzzle): Promise<void> {
  try {
    const status = (await lane.run((jobs) => jobs.solve(puzzle)))?.status;
    if (status === undefined || status === "stuck") return;
    verdict.value = status;
    if (status === "unique") rating.value = await lane.run((jobs) => jobs.rate(puzzle));
  } catch {
    // Nobody asked for this, so a worker that fails is not news until they do.
    if (verdict.value === "pending") verdict.value = "unknown";
  }
}
