/** How well and how fast pictures are read. `npm run bench:scan -- [photos] [drawn] [time]`; all three by default. */

import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { buildSync } from "esbuild";
import { Random } from "../src/board/random.ts";
import { decodeImage, type Pixels } from "../src/entries/scan.ts";
import { solve } from "../src/index.ts";
import { drawHandwriting, LIGHT_THEMES, PLAIN, PRINT_FONTS } from "./scan/board.ts";
import { photographed, turned } from "./scan/camera.ts";
import { pixelsOf, randomScreenshot, SCREENSHOT_KINDS, screenshot } from "./scan/screenshot.ts";
import { isRight, type Verdict, verdictOn } from "./scan/tally.ts";
import { runCommand } from "./support/command.ts";
import { reshuffled } from "./support/reshuffle.ts";
import { describeMachine, figure, printTable } from "./support/table.ts";
import { median } from "./support/timing.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PHOTOS = join(process.env.NINEFOLD_SHARED ?? join(ROOT, "../shared"), "photos");
const PICTURES_OF_A_KIND = 100;
const TIMED_PHOTOS = 7;

const photos = readFileSync(join(PHOTOS, "labels.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([file, givens]) => ({ path: join(PHOTOS, file), givens }));

function printVerdicts(sets: [name: string, verdicts: Verdict[]][]): void {
  const rows = sets.map(([name, verdicts]) => {
    const count = (wanted: Verdict) => verdicts.filter((verdict) => verdict === wanted).length;
    return [
      name,
      verdicts.length,
      verdicts.filter(isRight).length,
      count("right with doubts"),
      count("warned"),
      count("silent"),
    ];
  });
  printTable(
    ["pictures", "count", "every cell right", "of those, with doubts", "wrong, warned", "wrong, silent"],
    rows,
  );
}

async function measurePhotos(): Promise<void> {
  const verdicts: Verdict[][] = [];
  for (const { path, givens } of photos) {
    const pixels = await decodeImage(readFileSync(path));
    verdicts.push([0, 1, 2, 3].map((turns) => verdictOn(turned(pixels, turns), givens)));
  }
  printVerdicts([0, 1, 2, 3].map((turns) => [`photos turned ${90 * turns}°`, verdicts.map((ways) => ways[turns])]));
  console.log(
    `Right in all four rotations: ${verdicts.filter((ways) => ways.every(isRight)).length} of ${photos.length}`,
  );
}

/** A photo of a printed page, on which a person has filled in that share of the blanks. */
function paperPhoto(puzzle: string, filled: number, random: Random): Pixels {
  const look = { ...PLAIN, cell: 60, theme: random.pick(LIGHT_THEMES), font: random.pick(PRINT_FONTS) };
  const page = screenshot(puzzle, look, "margin", random);
  const solution = solve(puzzle).solution ?? "";
  const entries = [...puzzle].map((symbol, cell) =>
    symbol === "." && random.fraction() < filled ? solution[cell] : ".",
  );
  drawHandwriting(page.getContext("2d"), entries.join(""), look.cell, random);
  return photographed(pixelsOf(page), 600 + random.below(400), random);
}

function measureDrawn(): void {
  type Draw = (puzzle: string, random: Random) => Pixels;
  const kinds: [string, Draw][] = [
    ...SCREENSHOT_KINDS.map((kind): [string, Draw] => [
      `screenshots, ${kind}`,
      (puzzle, random) => pixelsOf(randomScreenshot(puzzle, kind, random)),
    ]),
    ["drawn photos at any angle", (puzzle, random) => paperPhoto(puzzle, 0, random)],
    ["drawn photos with handwriting", (puzzle, random) => paperPhoto(puzzle, 0.3, random)],
  ];
  printVerdicts(
    kinds.map(([name, draw], seed) => [
      name,
      Array.from({ length: PICTURES_OF_A_KIND }, (_, index) => {
        const random = new Random(seed, index);
        const puzzle = reshuffled(random.pick(photos).givens, random);
        return verdictOn(draw(puzzle, random), puzzle);
      }),
    ]),
  );
}

/** A photo enlarged to 12 megapixels, with the grain that makes a real one slow to decode. */
async function enlarged(path: string): Promise<Buffer> {
  const image = await loadImage(path);
  const canvas = image.width > image.height ? createCanvas(4000, 3000) : createCanvas(3000, 4000);
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;
  const random = new Random(1);
  for (let at = 0; at < data.length; at += 4) {
    const grain = random.below(17) - 8;
    for (let channel = 0; channel < 3; channel++) data[at + channel] += grain;
  }
  context.putImageData(pixels, 0, 0);
  return canvas.encode("jpeg", 92);
}

/** Times a new process for each photo, from its start to its exit. */
async function measureTime(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-scan-"));
  const [program, photo] = [join(folder, "read.mjs"), join(folder, "photo.jpg")];
  const contents = `import { readFileSync } from "node:fs"; import { scan } from "./src/entries/scan.ts";
    const { puzzle } = await scan(readFileSync(process.argv[2]));
    const { user, system } = process.cpuUsage();
    console.log(JSON.stringify({ puzzle, cpuSeconds: (user + system) / 1e6 }));`;
  try {
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    buildSync({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      format: "esm",
      packages: "external",
      outfile: program,
    });
    const runs = [];
    for (const { path, givens } of new Random(1).shuffled(photos).slice(0, TIMED_PHOTOS)) {
      const file = await enlarged(path);
      writeFileSync(photo, file);
      const { seconds, output } = runCommand(`"${process.execPath}" "${program}" "${photo}"`, "");
      const { puzzle, cpuSeconds }: { puzzle: string; cpuSeconds: number } = JSON.parse(output);
      runs.push({ seconds, cpuSeconds, megabytes: file.length / 1e6, isRight: puzzle === givens });
    }
    const summary = (times: number[]) => `median ${figure(median(times))} s, most ${figure(Math.max(...times))} s;`;
    console.log(
      `12-megapixel JPEG of about ${figure(median(runs.map(({ megabytes }) => megabytes)))} MB:`,
      `elapsed ${summary(runs.map(({ seconds }) => seconds))}`,
      `CPU of all threads ${summary(runs.map(({ cpuSeconds }) => cpuSeconds))}`,
      `${runs.filter((run) => run.isRight).length} of ${runs.length} read right`,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const parts = { photos: measurePhotos, drawn: measureDrawn, time: measureTime };
const wanted = process.argv.slice(2);
console.log(describeMachine());
for (const [name, measure] of Object.entries(parts)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log();
  await measure();
}
