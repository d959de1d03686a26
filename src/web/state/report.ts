/** What is wrong with the puzzle or with the work on it, and how to put it right. */

import type { CheckResult } from "../../index.ts";
import type { Repair } from "../model/edits.ts";
import { Activity } from "./activity.ts";
import { language } from "./settings.ts";
import { perform } from "./task.ts";
import { puzzle } from "./work.ts";

export interface Report {
  readonly text: string;
  readonly wrong: readonly string[];
  readonly doubtful: readonly string[];
  readonly repairs: readonly Repair[];
}

const MOST_REPAIRS = 6;

export const report = new Activity<Report>();

export async function check(): Promise<void> {
  const result = await perform("check", (jobs) => jobs.check(puzzle.value, { lang: language.value }));
  if (result) showDiagnosis(result);
}

export function showDiagnosis(result: CheckResult): void {
  const repairs = [...result.repairs, ...result.sumRepairs].slice(0, MOST_REPAIRS);
  const suspects = repairs.map((repair) => ("cage" in repair ? repair.cage : repair.cell));
  const state = {
    // The long text lists the repairs, which here are buttons.
    text: repairs.length > 0 ? result.summary : result.text,
    wrong: [...result.wrongEntries, ...result.wrongMarks],
    doubtful: [...suspects, ...(result.contradiction?.givens ?? []), ...(result.contradiction?.cages ?? [])],
    repairs,
  };
  report.begin(state, check);
}
