import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { drawText } from "../../src/entries/draw.ts";
import { explain, generate } from "../../src/index.ts";

const SMALL = { size: 4, givens: "1.............2.", entries: ".2.............." };

test("givens are told from entries, by brackets or by colour", () => {
  expect(drawText(SMALL).split("\n").slice(0, 4)).toEqual([
    "┏━━━━━━┳━━━━━━┓",
    "┃[1] 2 ┃ ·  · ┃",
    "┃ ·  · ┃ ·  · ┃",
    "┣━━━━━━╋━━━━━━┫",
  ]);
  expect(drawText(SMALL, { colour: true })).toContain("\u001b[1m 1 \u001b[0m\u001b[36m 2 ");
});

test("cages have walls and sums, and the pieces of one share a letter", () => {
  const cages = [
    { sum: 7, cells: ["r1c1", "r1c2"] },
    { sum: 5, cells: ["r2c1", "r4c4"] },
  ];
  const drawn = drawText({ size: 4, givens: ".".repeat(16), cages });
  expect(drawn).toMatch(/^┏7━━.*\n.*\n┠5a─┬───┨[\s\S]*┌a──┨/);
});

test("a step's pattern and eliminations are marked without colour, and the lines stay level with it", () => {
  const { puzzle } = generate({ seed: 1, needs: "naked-pair" });
  const { steps } = explain(puzzle);
  const index = steps.findIndex(({ technique }) => technique === "naked-pair");
  const scene = { after: steps.slice(0, index), step: steps[index] };
  const drawn = drawText(puzzle, scene);
  expect(drawn.match(/\*/g)).toHaveLength(2);
  expect(drawn.match(/-\d/g)).toHaveLength(steps[index].eliminate.length);
  expect(stripVTControlCharacters(drawText(puzzle, { ...scene, colour: true }))).toBe(drawn);
  expect(new Set(drawn.split("\n").map((line) => line.length)).size).toBe(1);
});
