/** Whole commands, ours or another solver's, timed from start to exit. */

import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timed } from "./timing.ts";

export interface Run {
  readonly seconds: number;
  readonly output: string;
}

/**
 * Runs a shell command on `input`, which is its standard input and also the file that `{}` in the command stands for.
 * Input and output are files, so that no other process works while the clock runs. Exit status 1 is let through: it is
 * how solvers say that a puzzle had no single solution.
 */
export function runCommand(command: string, input: string): Run {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-bench-"));
  const [inputPath, outputPath] = [join(folder, "input.txt"), join(folder, "output.txt")];
  // Flushed, or the system would write it out on the other core while the clock runs.
  writeFileSync(inputPath, input, { flush: true });
  const files = [openSync(inputPath, "r"), openSync(outputPath, "w")];
  // Node reads extra certificates before it runs anything, which can double its start-up.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  try {
    const seconds = timed(() => {
      const line = command.replaceAll("{}", inputPath);
      const { status, stderr, error } = spawnSync(line, { shell: true, stdio: [...files, "pipe"], env });
      if (status !== 0 && status !== 1) throw new Error(`${command} failed: ${error ?? stderr}`);
    });
    return { seconds, output: readFileSync(outputPath, "utf8") };
  } finally {
    for (const file of files) closeSync(file);
    rmSync(folder, { recursive: true });
  }
}
