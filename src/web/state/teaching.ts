/** Asking for hints and explanations. */

import { proxy } from "comlink";
import type { Language, Technique } from "../../index.ts";
import { cellName, isFull, withoutWork } from "../model/edits.ts";
import type { Hint, Lesson } from "../worker/teaching.ts";
import { Activity } from "./activity.ts";
import { beginToPlay, requirePuzzle } from "./answers.ts";
import { warn } from "./notice.ts";
import { report, showDiagnosis } from "./report.ts";
import { language, settings } from "./settings.ts";
import { perform, reportProgress, task } from "./task.ts";
import { move, walkthrough } from "./walkthrough.ts";
import { cursor, puzzle } from "./work.ts";

/** The first two grades of a hint, which give away only where to look and which technique to use. */
export interface Nudge {
  readonly grade: number;
  readonly lesson: Hint;
}

const FULL_GRADE = 3;

export const nudge = new Activity<Nudge>();

function options(): { lang: Language; techniques?: Technique[] } {
  return { lang: language.value, techniques: settings.value.plainMethod ? ["naked-single"] : undefined };
}

/** The grade to show when the hint that is being looked for arrives. */
let awaitedGrade = 1;

/** Each call gives away one grade more, and after the last grade the hint's next step. */
export async function hint(): Promise<void> {
  if (nudge.state) showHint(nudge.state.lesson, nudge.state.grade + 1);
  else if (walkthrough.state?.purpose === "hint") move(1);
  else if (task.value?.name === "hint") awaitedGrade++;
  else if (requirePuzzle()) await askForHint(1);
}

async function askForHint(grade: number): Promise<void> {
  awaitedGrade = grade;
  const lesson = await perform("hint", (jobs) => jobs.hint(puzzle.value, options()));
  if (lesson === undefined) return;
  if (lesson.grades.length > 0) showHint(lesson, awaitedGrade);
  else showWhyNot(lesson, () => askForHint(grade));
}

function showHint(lesson: Hint, grade: number): void {
  const retell = () => askForHint(grade);
  beginToPlay();
  if (grade < FULL_GRADE) nudge.begin({ grade, lesson }, retell);
  else walkthrough.begin({ ...lesson, purpose: "hint", index: 0 }, retell);
}

export function explainCell(): Promise<void> {
  return explain(cellName(puzzle.value, cursor.value));
}

/** From the position as it stands. Of a full grid, the question can only be how it came about. */
export async function explain(cell?: string, index = 0): Promise<void> {
  if (!requirePuzzle()) return;
  const start = isFull(puzzle.value) ? withoutWork(puzzle.value) : puzzle.value;
  const retell = () => explain(cell, walkthrough.state?.index);
  const lesson = await perform("explain", (jobs) => jobs.explain(start, { ...options(), cell }, proxy(reportProgress)));
  if (lesson === undefined) return;
  if (lesson.steps.length === 0) return showWhyNot(lesson, retell);
  beginToPlay();
  walkthrough.begin({ ...lesson, purpose: "explanation", index: Math.min(index, lesson.steps.length) }, retell);
  if (lesson.mistakes.length > 0) warn((phrases) => phrases.notices.mistakesLeftOut(lesson.mistakes.join(", ")));
}

function showWhyNot({ diagnosis, text, mistakes }: Lesson, retell: () => void): void {
  if (diagnosis) showDiagnosis(diagnosis);
  else report.begin({ text, wrong: mistakes, doubtful: [], repairs: [] }, retell);
}
