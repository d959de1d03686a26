/** The library in a warm process: one puzzle at a time, where the lanes can only share its branches. */

import { count, solutions, solve } from "../../src/index.ts";
import { solveLines } from "../../src/search/lines.ts";
import { figure, printTable } from "../support/table.ts";
import { alternate, timed } from "../support/timing.ts";
import { checkAnswers } from "./answers.ts";
import { type PuzzleSet, reshuffledSample } from "./sets.ts";

const SAMPLE = 4096;

/** Peter Norvig's "hard1", which has far more than a million solutions. */
const SPARSE = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
const SOLUTIONS = 1_000_000;

export function timeCalls(sets: readonly PuzzleSet[], rounds: number): void {
  const rows = sets.map((set) => [set.name, ...measureSet(reshuffledSample(set, SAMPLE), rounds).map(figure)]);
  printTable(["set", "µs a `solve` call", "µs a puzzle in a batch"], rows);

  const [counting, listing] = alternate(rounds, [() => timed(countMany), () => timed(listMany)]);
  console.log(`\nA million solutions of ${SPARSE}`);
  console.log(`are counted in ${figure(counting * 1000)} ms and listed as strings in ${figure(listing * 1000)} ms.`);
}

function measureSet(puzzles: readonly string[], rounds: number): number[] {
  const bytes = new TextEncoder().encode(`${puzzles.join("\n")}\n`);
  const oneByOne = () => puzzles.map((puzzle) => solve(puzzle));
  const together = () => solveLines(bytes, 82, Infinity).output;
  checkAnswers(puzzles, new TextDecoder().decode(together()).trimEnd().split("\n"));
  checkAnswers(
    puzzles,
    oneByOne().map(({ status, solution }) => (status === "multiple" ? `${solution} multiple` : (solution ?? status))),
  );
  return alternate(rounds, [() => timed(oneByOne), () => timed(together)]).map((time) => (time * 1e6) / puzzles.length);
}

function countMany(): void {
  if (count(SPARSE, { limit: SOLUTIONS }).count !== SOLUTIONS) throw new Error("Too few solutions were counted.");
}

function listMany(): void {
  let listed = 0;
  for (const _ of solutions(SPARSE)) if (++listed === SOLUTIONS) return;
  throw new Error("Too few solutions were listed.");
}
