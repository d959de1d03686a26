import type { Random } from "../../src/board/random.ts";

/**
 * The same classic puzzle in another guise, so that no solver gains from the way a list happens to be written: digits
 * renamed, bands and stacks and the lines within them reordered, and half the time transposed.
 */
export function reshuffled(puzzle: string, random: Random): string {
  const lineOrder = (): number[] =>
    random.shuffled([0, 3, 6]).flatMap((first) => random.shuffled([first, first + 1, first + 2]));
  const [rows, columns] = [lineOrder(), lineOrder()];
  const [rowStep, columnStep] = random.shuffled([9, 1]);
  const codes = [".", ...random.shuffled("123456789")].map((symbol) => symbol.charCodeAt(0));
  const result: number[] = [];
  for (const row of rows) {
    for (const column of columns) {
      result.push(codes[Math.max(0, puzzle.charCodeAt(row * rowStep + column * columnStep) - 48)]);
    }
  }
  return String.fromCharCode(...result);
}
