/** What the board shows, which depends on the activity. */

import { computed } from "@preact/signals";
import type { SvgOptions } from "../../entries/draw.ts";
import { type Puzzle, symbolOf } from "../../index.ts";
import { cellOf, withMarks, withoutWork, withPlacements } from "../model/edits.ts";
import type { Phrases } from "../phrases/en.ts";
import { cageDraft } from "./cages.ts";
import { doubtfulCells } from "./photo.ts";
import { regionDraft } from "./regions.ts";
import { report } from "./report.ts";
import { type Search, search } from "./search.ts";
import { type Sieve, sieve } from "./sieve.ts";
import { type Nudge, nudge } from "./teaching.ts";
import { type Walkthrough, walkthrough } from "./walkthrough.ts";
import { clashes, clues, puzzle } from "./work.ts";
import { shownMarks } from "./writing.ts";

export type Flag = keyof Phrases["board"]["flags"];

export interface Scene {
  /** The digits and pencil marks on show. */
  readonly puzzle: Puzzle;
  /** What to draw, if not just that. */
  readonly picture?: { readonly puzzle: Puzzle; readonly options: SvgOptions };
  readonly flags?: ReadonlyMap<number, Flag>;
  /** For each cell, the region that is being drawn there, or 0. */
  readonly regions?: readonly number[];
  /** The cell to keep in view on a zoomed board, if not the chosen one. */
  readonly focus?: number;
  /** How much of the chosen cell shows: nothing, the cell, or also its peers and its digit elsewhere. */
  readonly cursor: "hidden" | "alone" | "with-kin";
}

export const scene = computed((): Scene => {
  if (walkthrough.state) return stepScene(walkthrough.state);
  if (search.state) return searchScene(search.state);
  if (sieve.state) return sieveScene(sieve.state);
  if (cageDraft.state) {
    return {
      puzzle: clues.value,
      flags: new Map(cageDraft.state.cells.map((cell) => [cell, "chosen"])),
      cursor: "alone",
    };
  }
  if (regionDraft.state) {
    return {
      puzzle: { ...clues.value, box: null, regions: undefined },
      regions: regionDraft.state.regions,
      cursor: "alone",
    };
  }
  return nudge.state ? nudgeScene(nudge.state) : playScene();
});

function playScene(): Scene {
  const flagged = (names: readonly string[] = [], flag: Flag) =>
    names.map((name): [number, Flag] => [cellOf(puzzle.value, name), flag]);
  const flags = new Map([
    ...clashes.value.flatMap(({ cells }) => flagged(cells, "clash")),
    ...flagged([...doubtfulCells(), ...(report.state?.doubtful ?? [])], "doubtful"),
    ...flagged(report.state?.wrong, "wrong"),
  ]);
  return { puzzle: { ...puzzle.value, marks: shownMarks.value }, flags, cursor: report.state ? "alone" : "with-kin" };
}

function nudgeScene({ lesson: { focus } }: Nudge): Scene {
  const played = playScene();
  const highlight = { shadedHouses: focus?.houses, shadedCells: focus?.cells };
  return { ...played, picture: { puzzle: played.puzzle, options: { highlight } }, cursor: "alone" };
}

function stepScene({ start, steps, index, line }: Walkthrough): Scene {
  const after = steps.slice(0, index);
  const options = { after, step: steps[index], inference: line?.inference };
  // At an end short of the solution, the candidates show why there is no going on.
  const picture = { puzzle: start, options: index < steps.length ? options : { after, candidates: true } };
  const conclusion = steps[index]?.place[0] ?? steps[index]?.eliminate[0];
  const focus = conclusion === undefined ? undefined : cellOf(start, conclusion);
  return { puzzle: { ...withPlacements(start, after), marks: undefined }, picture, focus, cursor: "hidden" };
}

function searchScene({ entries, last }: Search): Scene {
  const shown = { ...withoutWork(puzzle.value), entries };
  const moved = last ? [`${last.cell}=${last.digit}`] : [];
  const highlight = {
    framedCells: last ? [last.cell] : [],
    eliminate: last?.event === "undo" ? moved : [],
  };
  return { puzzle: shown, picture: { puzzle: shown, options: { highlight } }, cursor: "hidden" };
}

function sieveScene({ cell, stages, turn }: Sieve): Scene {
  const bare = { ...puzzle.value, marks: undefined };
  if (stages.length === 0) return { puzzle: bare, cursor: "alone" };
  const stage = stages.at(turn - 1);
  const left = (stage ?? stages[stages.length - 1]).leaves.map(symbolOf).join("");
  const shown = withMarks(bare, cellOf(bare, cell), left);
  const highlight = {
    shadedHouses: (stage ? [stage] : stages).flatMap(({ house }) => house ?? []),
    witnesses: stage?.cells,
  };
  return { puzzle: shown, picture: { puzzle: shown, options: { highlight } }, cursor: "alone" };
}
