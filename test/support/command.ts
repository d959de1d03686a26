/** The built command, run as a user runs it. */

import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const ENV = { PATH: process.env.PATH, LANG: "C" };

export function ninefold(args, input = "", env = {}) {
  const options = { input, encoding: "utf8", env: { ...ENV, ...env }, maxBuffer: 2 ** 30 };
  const { stdout, stderr, status } = spawnSync(process.execPath, [MAIN, ...args], options);
  const lines = stdout.split("\n").slice(0, -1);
  return { stdout, stderr, status, lines, json: () => lines.map((line) => JSON.parse(line)) };
}

/** A running command, with what it has written so far. */
export function start(args, { stdout = "pipe", nodeArgs = [] } = {}) {
  const child = spawn(process.execPath, [...nodeArgs, MAIN, ...args], { env: ENV, stdio: ["pipe", stdout, "pipe"] });
  onTestFinished(() => void child.kill());
  const run = { child, stdout: "", stderr: "" };
  child.stdin.on("error", () => {});
  child.stdout?.on("data", (chunk) => {
    run.stdout += chunk;
  });
  child.stderr.on("data", (chunk) => {
    run.stderr += chunk;
  });
  run.ended = new Promise((resolve) => child.on("close", (status, signal) => resolve(status ?? signal)));
  return run;
}

/** A path in a folder that is removed after the test. */
export function scratchFile(name) {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
