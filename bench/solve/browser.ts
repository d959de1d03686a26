/** The byte path on the main thread of a page in Chromium. */

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import type * as Lines from "../../src/search/lines.ts";
import { figure, printTable } from "../support/table.ts";
import { median } from "../support/timing.ts";
import { checkAnswers } from "./answers.ts";
import { type PuzzleSet, reshuffledSample } from "./sets.ts";

const ENTRY = fileURLToPath(new URL("../../src/search/lines.ts", import.meta.url));
const SAMPLE = 20_000;

/** What the bundle is called in the page. */
declare const lines: typeof Lines;

export async function timeInBrowser(sets: readonly PuzzleSet[], executablePath: string, rounds: number): Promise<void> {
  const { outputFiles } = buildSync({ entryPoints: [ENTRY], bundle: true, globalName: "lines", write: false });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const rows = [];
    for (const set of sets) {
      const puzzles = reshuffledSample(set, SAMPLE);
      const runs = [];
      for (let round = 0; round < rounds; round++) runs.push(await page.evaluate(runInPage, `${puzzles.join("\n")}\n`));
      checkAnswers(puzzles, runs[0].text.trimEnd().split("\n"));
      rows.push([set.name, figure(SAMPLE / median(runs.map(({ seconds }) => seconds)))]);
    }
    printTable(["set", `puzzles a second in Chromium ${browser.version()}`], rows);
  } finally {
    await browser.close();
  }
}

function runInPage(input: string): { seconds: number; text: string } {
  const bytes = new TextEncoder().encode(input);
  const start = performance.now();
  const { output } = lines.solveLines(bytes, 82, Infinity);
  return { seconds: (performance.now() - start) / 1000, text: new TextDecoder().decode(output) };
}
