import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { MAIN, ninefold, scratchFile } from "../support/command.ts";
import { LOOSE } from "../support/puzzles.ts";

const hasGnuParallel = /^GNU parallel/.test(spawnSync("parallel", ["--version"], { encoding: "utf8" }).stdout ?? "");

test("the recipe for many machines, over local jobs, gives the output of a single run", ({ skip }) => {
  skip(!hasGnuParallel && !process.env.CI, "GNU parallel is not installed");
  const input = scratchFile("puzzles.txt");
  const folder = dirname(input);
  const puzzles = Array.from({ length: 600 }, (_, index) => generate({ seed: 1, index, unrated: true }).puzzle);
  writeFileSync(input, `${puzzles.with(100, LOOSE).with(400, LOOSE.slice(1)).join("\n")}\n`);
  writeFileSync(join(folder, "ninefold"), `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`, { mode: 0o755 });

  // The recipe as the manual has it, with ":" for this machine and blocks small enough to make several jobs.
  const [recipe] = /^parallel [\s\S]*?answers\.txt$/m.exec(readFileSync("docs/command.md", "utf8"));
  const local = recipe.replace(/--sshlogin \S+/, "--sshlogin 2/:").replace(/--block \S+/, "--block 10k");
  const env = { PATH: folder + delimiter + process.env.PATH, HOME: folder };
  const answers = () => {
    execFileSync("bash", ["-c", `${local} || true`], { cwd: folder, env, stdio: "ignore" });
    return readFileSync(join(folder, "answers.txt"), "utf8");
  };

  const single = ninefold(["solve", "--first", input]).stdout;
  expect(answers()).toBe(single);
  expect(readFileSync(join(folder, "jobs.log"), "utf8").split("\n").length).toBeGreaterThan(5);
  // Resuming a finished run adds nothing.
  expect(answers()).toBe(single);
});
