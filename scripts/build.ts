/** Builds dist/: the library, the command and the page. Name parts to build only those: `npm run build -- command`. */

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { buildCommand } from "./build-command.ts";

/** Runs a development tool through Node, which needs neither a shell nor npm's PATH. */
function runTool(packageName: string, bin: string, ...args: string[]): void {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve(`${packageName}/package.json`);
  const path = join(dirname(manifest), require(manifest).bin[bin]);
  // Scripts read the standard output of `npm pack`, so tools report on standard error.
  execFileSync(process.execPath, [path, ...args], { stdio: ["ignore", 2, 2] });
}

const PARTS: Record<string, () => void | Promise<void>> = {
  library: () => runTool("typescript", "tsc", "--project", "tsconfig.build.json"),
  command: buildCommand,
  page: () => runTool("vite", "vite", "build", "--logLevel", "warn"),
};

const named = process.argv.slice(2);
if (named.length === 0) rmSync("dist", { recursive: true, force: true });
for (const part of named.length > 0 ? named : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, part))
    throw new Error(`No part "${part}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  await PARTS[part]();
}
