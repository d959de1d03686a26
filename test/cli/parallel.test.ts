import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { MAIN, ninefold, scratchFile } from "../support/command.ts";
import { LOOSE } from "../support/puzzles.ts";

const hasGnuParallel = /^GNU parallel/.test(spawnSync("parallel", ["--version"], { encoding: "utf8" }).stdout ?? "");

test("the recipes for many machines, over local jobs, give the output of a single run", ({ skip }) => {
  skip(!hasGnuParallel && !process.env.CI, "GNU parallel is not installed");
  const input = scratchFile("puzzles.txt");
  const folder = dirname(input);
  const puzzles = Array.from({ length: 600 }, (_, index) => generate({ seed: 1, index, unrated: true }).puzzle);
  writeFileSync(input, `${puzzles.with(100, LOOSE).with(400, LOOSE.slice(1)).join("\n")}\n`);
  writeFileSync(join(folder, "ninefold"), `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`, { mode: 0o755 });

  // The recipes as the manual has them, with ":" for this machine and blocks small enough to make several jobs.
  const [plain, resumable] = readFileSync("docs/command.md", "utf8").match(/^parallel [\s\S]*?answers\.txt$/gm);
  const [answers, log] = ["answers.txt", "jobs.log"].map((name) => join(folder, name));
  const env = { PATH: folder + delimiter + process.env.PATH, HOME: folder };
  const outputOf = (recipe) => {
    const local = recipe.replace(/--sshlogin \S+/, "--sshlogin 2/:").replace(/--block \S+/, "--block 15k");
    spawnSync("bash", ["-c", local], { cwd: folder, env, stdio: "ignore" });
    return readFileSync(answers, "utf8");
  };

  const single = ninefold(["solve", "--first", input]).stdout;
  expect(single).toContain("unreadable");
  expect(outputOf(plain)).toBe(single);
  writeFileSync(answers, "");
  expect(outputOf(resumable)).toBe(single);

  // As if it had been interrupted after its first job.
  const [header, firstJob, ...otherJobs] = readFileSync(log, "utf8").trimEnd().split("\n");
  expect(otherJobs.length).toBeGreaterThan(1);
  const bytesReceived = Number(firstJob.split("\t")[header.split("\t").indexOf("Receive")]);
  writeFileSync(log, `${header}\n${firstJob}\n`);
  writeFileSync(answers, single.slice(0, bytesReceived));
  expect(outputOf(resumable)).toBe(single);
});
