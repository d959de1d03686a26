import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Random } from "../../src/board/random.ts";
import { type GenerateOptions, generate } from "../../src/index.ts";
import { reshuffled } from "../support/reshuffle.ts";

export interface PuzzleSet {
  readonly name: string;
  readonly puzzles: readonly string[];
}

const MADE_PUZZLES = 1000;

export function puzzleSets(paths: readonly string[]): PuzzleSet[] {
  if (paths.length > 0) return paths.map(readSet);
  return [madeSet("30 to 36 givens", { clues: [30, 36] }), madeSet("minimal", { minimal: true })];
}

function readSet(path: string): PuzzleSet {
  const puzzles = readFileSync(path, "utf8").match(/^[.0-9]{81}(?![.0-9])/gm);
  if (puzzles === null) throw new Error(`No line of ${path} starts with a puzzle of 81 characters.`);
  return { name: basename(path, ".txt"), puzzles };
}

function madeSet(name: string, order: GenerateOptions): PuzzleSet {
  const made = Array.from({ length: MADE_PUZZLES }, (_, index) =>
    generate({ ...order, seed: 1, index, unrated: true }),
  );
  return { name, puzzles: made.flatMap(({ puzzle }) => puzzle ?? []) };
}

/** `count` reshuffled puzzles, going round the set in a random order. */
export function reshuffledSample({ puzzles }: PuzzleSet, count: number): string[] {
  const random = new Random(1);
  const order = random.shuffled(puzzles);
  return Array.from({ length: count }, (_, index) => reshuffled(order[index % order.length], random));
}
