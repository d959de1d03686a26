/**
 * Measures how well and how fast `rate` gives Sudoku Explainer's ratings, on one thread.
 *
 *     npm run bench:rate -- FILE [--peer "COMMAND"]... [--rounds 5] [--repeat 1]
 *
 * A table with the columns `puzzle`, `ER`, `EP` and `ED` is reported by band, and so are plain puzzle lines, by our own
 * ratings. One with `name` and `publishedER` is reported puzzle by puzzle, from one run of each.
 *
 * A peer is a shell command, timed from start to exit. It gets puzzle lines on standard input and in the file `{}`, and
 * prints for each a line with `ER/EP/ED`. `--repeat` gives it each band several times over, to thin out its start-up.
 */

import { parseArgs } from "node:util";
import { rate } from "../src/api/rate.ts";
import { runCommand } from "./support/command.ts";
import { BANDS, type Row, readRows } from "./support/puzzle-table.ts";
import { describeMachine, figure, printTable } from "./support/table.ts";
import { alternate, timed } from "./support/timing.ts";

/** ER, EP and ED. */
type Figures = readonly (number | null)[];

interface Rater {
  readonly name: string;
  readonly run: (puzzles: readonly string[]) => { seconds: number; figures: Figures[] };
}

const LIBRARY: Rater = {
  name: "library",
  run(puzzles) {
    const figures: Figures[] = [];
    const seconds = timed(() => {
      for (const puzzle of puzzles) {
        const { rating, pearl, diamond } = rate(puzzle);
        figures.push([rating, pearl, diamond]);
      }
    });
    return { seconds, figures };
  },
};

function peer(command: string, index: number): Rater {
  const run: Rater["run"] = (puzzles) => {
    const { seconds, output } = runCommand(command, `${puzzles.join("\n")}\n`);
    const figures = [...output.matchAll(/(\d+\.\d)\/(\d+\.\d)\/(\d+\.\d)/g)].map((match) => match.slice(1).map(Number));
    if (figures.length !== puzzles.length) throw new Error(`${command} rated ${figures.length} of ${puzzles.length}`);
    return { seconds, figures };
  };
  return { name: `peer ${index + 1}`, run };
}

function reportByBand(rows: readonly Row[], raters: readonly Rater[], rounds: number, repeat: number): void {
  // This run also warms the library up.
  const own = LIBRARY.run(rows.map(({ puzzle }) => puzzle)).figures;
  const hasReference = rows[0].ER !== undefined;
  const table = BANDS.flatMap(([bandName, lowest, highest]) => {
    const band = rows.filter(({ ER }, index) => {
      const rating = Number(ER ?? own[index][0]);
      return rating >= lowest && rating <= highest;
    });
    if (band.length === 0) return [];
    const puzzles = Array.from({ length: repeat }, () => band.map(({ puzzle }) => puzzle)).flat();
    const answers: Figures[][] = [];
    const contenders = raters.map((rater, index) => () => {
      const { seconds, figures } = rater.run(puzzles);
      answers[index] = figures;
      return seconds;
    });
    const times = alternate(rounds, contenders);
    return raters.map(({ name }, index) => {
      const agreement = ["ER", "EP", "ED"].map((column, place) => {
        const equal = band.filter((row, puzzle) => Number(row[column]) === answers[index][puzzle][place]);
        return hasReference ? `${((100 * equal.length) / band.length).toFixed(1)}%` : "-";
      });
      const milliseconds = (1000 * times[index]) / puzzles.length;
      return [bandName, band.length, name, ...agreement, figure(milliseconds), figure(times[index] / times[0])];
    });
  });
  printTable(["ER", "puzzles", "rater", "same ER", "same EP", "same ED", "ms a puzzle", "time / library's"], table);
}

function reportByName(rows: readonly Row[], raters: readonly Rater[]): void {
  const table = rows.map(({ puzzle, name = puzzle, publishedER, publishedEP, publishedED }) => [
    name,
    [publishedER, publishedEP, publishedED].map((published) => published ?? "-").join("/"),
    ...raters.flatMap((rater) => {
      const { seconds, figures } = rater.run([puzzle]);
      return [figures[0].map((value) => value?.toFixed(1) ?? "?").join("/"), figure(seconds)];
    }),
  ]);
  printTable(["puzzle", "published", ...raters.flatMap(({ name }) => [name, "seconds"])], table);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: "string", multiple: true, default: [] },
    rounds: { type: "string", default: "5" },
    repeat: { type: "string", default: "1" },
  },
});
const rows = positionals.length === 1 ? readRows(positionals[0]) : [];
const [rounds, repeat] = [Number(values.rounds), Number(values.repeat)];
if (rows.length === 0 || !(rounds >= 1 && repeat >= 1)) {
  console.error('usage: npm run bench:rate -- FILE [--peer "COMMAND"]... [--rounds N] [--repeat N]');
  process.exit(2);
}
console.log(describeMachine());
for (const [index, command] of values.peer.entries()) console.log(`peer ${index + 1}: ${command}`);
const raters = [LIBRARY, ...values.peer.map(peer)];
if (rows[0].name === undefined) reportByBand(rows, raters, rounds, repeat);
else reportByName(rows, raters);
