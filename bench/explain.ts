/**
 * Times `explain` and `hint`, with checking and sentences, on a table whose header has `puzzle` and perhaps `ER`
 * or `name`, or on plain puzzle lines. Rated puzzles are reported by band, and named ones each on a line.
 *
 *     npm run bench:explain -- FILE
 */

import { type ExplainResult, explain } from "../src/api/explain.ts";
import { hint } from "../src/api/hint.ts";
import { positions } from "../src/api/steps.ts";
import { BANDS, type Row, readRows } from "./support/puzzle-table.ts";
import { describeMachine, figure, printTable } from "./support/table.ts";
import { median, quantile, timed } from "./support/timing.ts";

const GROUPS = [...BANDS, ["all up to 7.0", 0, 7], ["all up to 8.4", 0, 8.4]] as const;

const WARM_UP_SECONDS = 1;

function timeExplanation(puzzle: string): { result: ExplainResult; milliseconds: number } {
  const start = performance.now();
  const result = explain(puzzle);
  const milliseconds = performance.now() - start;
  if (!result.solved) throw new Error(`not explained (${result.status}): ${puzzle}`);
  return { result, milliseconds };
}

/** The hints of a player who asks before every placement and keeps no pencil marks. */
function timeHints({ puzzle, steps }: ExplainResult): number[] {
  const grids = new Set(positions(puzzle, steps).map(({ grid }) => grid));
  const size = Math.sqrt(puzzle.length);
  return [...grids].slice(0, -1).map((entries) => 1000 * timed(() => hint({ size, givens: puzzle, entries })));
}

function reportByBand(rows: readonly Row[]): void {
  const measured = rows.map(({ puzzle, ER }) => {
    const { result, milliseconds } = timeExplanation(puzzle);
    return { rating: Number(ER ?? 0), milliseconds, hints: timeHints(result) };
  });
  const bands = rows[0].ER === undefined ? ([["all", 0, 0]] as const) : GROUPS;
  const table = bands.flatMap(([name, lowest, highest]) => {
    const band = measured.filter(({ rating }) => rating >= lowest && rating <= highest);
    if (band.length === 0) return [];
    const explanations = band.map(({ milliseconds }) => milliseconds);
    const times = [
      median(explanations),
      quantile(explanations, 0.95),
      median(band.flatMap(({ hints }) => hints)),
      median(band.map(({ hints }) => Math.max(...hints))),
    ];
    return [[name, band.length, ...times.map(figure)]];
  });
  const header = ["explain, median ms", "explain, 95th percentile", "hint, median ms", "slowest hint, median ms"];
  printTable(["ER", "puzzles", ...header], table);
}

function reportByName(rows: readonly Row[]): void {
  const table = rows.map(({ puzzle, name = puzzle }) => {
    const { result, milliseconds } = timeExplanation(puzzle);
    const lines = result.steps.reduce((count, step) => count + step.text.split("\n").length, 0);
    return [name, result.steps.length, lines, figure(milliseconds / 1000)];
  });
  printTable(["puzzle", "steps", "lines", "seconds"], table);
}

const [path] = process.argv.slice(2);
const rows = path === undefined ? [] : readRows(path);
if (rows.length === 0) {
  console.error("usage: npm run bench:explain -- FILE, where FILE holds at least one puzzle");
  process.exit(2);
}
console.log(describeMachine());
if (rows[0].name === undefined) {
  const end = performance.now() + WARM_UP_SECONDS * 1000;
  for (let index = 0; performance.now() < end; index += 37) explain(rows[index % rows.length].puzzle);
  reportByBand(rows);
} else {
  reportByName(rows);
}
