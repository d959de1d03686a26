import type { BatchCommand, OrderJob, PuzzleJob } from "../command.ts";
import { candidatesCommand } from "./candidates.ts";
import { checkCommand } from "./check.ts";
import { convertCommand } from "./convert.ts";
import { countCommand } from "./count.ts";
import { explainCommand } from "./explain.ts";
import { generateCommand } from "./generate.ts";
import { hintCommand } from "./hint.ts";
import { printCommand } from "./print.ts";
import { rateCommand } from "./rate.ts";
import { solveCommand } from "./solve.ts";

type AnyCommand = BatchCommand<object, PuzzleJob | OrderJob>;

export const BATCH_COMMANDS: readonly AnyCommand[] = [
  solveCommand,
  countCommand,
  checkCommand,
  candidatesCommand,
  hintCommand,
  explainCommand,
  rateCommand,
  generateCommand,
  convertCommand,
  printCommand,
];

export function commandNamed(name: string): AnyCommand {
  return BATCH_COMMANDS.find((command) => command.name === name) as AnyCommand;
}
