/** The command as a process: its start, its gain from a second thread, and its memory on a long pipe. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { runCommand } from "../support/command.ts";
import { figure, printTable } from "../support/table.ts";
import { alternate } from "../support/timing.ts";
import { type PuzzleSet, reshuffledSample } from "./sets.ts";

const MAIN = "dist/cli/main.js";
const STARTS = 31;
const SAMPLE = 20_000;
const PIPED_PUZZLES = 10_000_000;
const READER_ASLEEP_MILLISECONDS = 2000;

const linesOf = (set: PuzzleSet, count: number): string => `${reshuffledSample(set, count).join("\n")}\n`;

export async function timeProcess(sets: readonly PuzzleSet[], seconds: number, rounds: number): Promise<void> {
  const one = linesOf(sets[0], 1);
  const commands = ["node -e 0", `node ${MAIN}`, `cat | node ${MAIN}`];
  const [bare, ...ours] = alternate(
    STARTS,
    commands.map((command) => () => runCommand(command, one).seconds * 1000),
  );
  const [fromFile, fromPipe] = ours.map((milliseconds) => figure(milliseconds - bare));
  console.log(
    `One puzzle takes ${fromFile} ms more than Node's ${figure(bare)} from a file, and ${fromPipe} from a pipe.\n`,
  );

  printTable(
    ["set", "s, one thread", "s, two threads", "gain"],
    sets.map((set) => [set.name, ...threadTimes(set, seconds, rounds).map(figure)]),
  );

  const megabytes = await peakMegabytes(linesOf(sets[0], SAMPLE));
  console.log(
    `\n${figure(PIPED_PUZZLES)} puzzles of ${sets[0].name}, from a pipe to a reader that starts late, peak at ${figure(megabytes)} MB.`,
  );
}

function threadTimes(set: PuzzleSet, seconds: number, rounds: number): number[] {
  const runOn = (threads: number, input: string) => runCommand(`node ${MAIN} --threads ${threads}`, input);
  const sample = linesOf(set, SAMPLE);
  const secondsEach = runOn(1, sample.repeat(3)).seconds - runOn(1, sample).seconds;
  const input = sample.repeat(Math.min(250, Math.ceil((2 * seconds) / Math.max(secondsEach, 0.01))));
  const outputs = new Set<string>();
  const contender = (threads: number) => (): number => {
    const run = runOn(threads, input);
    outputs.add(run.output);
    return run.seconds;
  };
  const [single, double] = alternate(rounds, [contender(1), contender(2)]);
  if (outputs.size !== 1) throw new Error(`Threads changed the answers to ${set.name}.`);
  return [single, double, single / double];
}

async function peakMegabytes(sample: string): Promise<number> {
  const tellPeak = "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";
  const child = spawn(process.execPath, ["--import", tellPeak, MAIN]);
  const fed = pipeline(Array<Buffer>(PIPED_PUZZLES / SAMPLE).fill(Buffer.from(sample)), child.stdin);
  let messages = "";
  child.stderr.on("data", (chunk) => {
    messages += chunk;
  });
  await setTimeout(READER_ASLEEP_MILLISECONDS);
  child.stdout.resume();
  await Promise.all([fed, once(child, "close")]);
  const kibibytes = [...messages.matchAll(/peak (\d+)/g)].map(([, peak]) => Number(peak));
  if (kibibytes.length === 0) throw new Error(`The command failed: ${messages}`);
  return (Math.max(...kibibytes) * 1024) / 1e6;
}
