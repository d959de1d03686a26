import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { turned } from "../../bench/scan/camera.ts";
import { pixelsOf, randomScreenshot, SCREENSHOT_KINDS } from "../../bench/scan/screenshot.ts";
import { isRight, verdictOn } from "../../bench/scan/tally.ts";
import { Random } from "../../src/board/random.ts";
import { decodeImage } from "../../src/entries/scan.ts";
import { sharedPath, sharedTable } from "../support/shared.ts";

const photos = sharedTable("photos/labels.tsv");

// Each photo is tried one way up, a different one from its neighbour's; the benchmark tries all four.
test("at least 64 of the 66 photos are read right, and none is wrong without a warning", async () => {
  const misread = [];
  for (const [index, { file, givens }] of photos.entries()) {
    const pixels = await decodeImage(readFileSync(sharedPath(`photos/${file}`)));
    const verdict = verdictOn(turned(pixels, index % 4), givens);
    if (!isRight(verdict)) misread.push({ file, verdict });
  }
  expect(photos).toHaveLength(66);
  expect(misread.filter(({ verdict }) => verdict === "silent")).toEqual([]);
  expect(misread.length, JSON.stringify(misread)).toBeLessThanOrEqual(2);
});

test.each(SCREENSHOT_KINDS)("screenshots in fonts kept out of training are read right: %s", (kind) => {
  for (let seed = 0; seed < 10; seed++) {
    const random = new Random(seed, SCREENSHOT_KINDS.indexOf(kind));
    const { givens } = random.pick(photos);
    expect(verdictOn(pixelsOf(randomScreenshot(givens, kind, random)), givens), `seed ${seed}`).toMatch(/^right/);
  }
});
