/** Seeded puzzle records on random small geometries: some sound, some loose, some impossible. */

import { slowSolutions } from "./slow-solver.ts";

const SYMBOLS = "123456789";

const nameOf = (size, cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

function randomShape(random, size) {
  const cells = [...Array(size * size).keys()];
  const someCells = (count) =>
    random
      .shuffled(cells)
      .slice(0, count)
      .map((cell) => nameOf(size, cell));
  const shape = { size };
  if (size === 5 || random.below(3) === 0) {
    // Rows with a few cells exchanged, so that regions lie mostly on one side of a cut.
    const regions = cells.map((cell) => SYMBOLS[Math.floor(cell / size)]);
    for (let swap = random.below(2 * size); swap > 0; swap--) {
      const cell = random.below(cells.length - size);
      const other = cell - (cell % size) + size + random.below(size);
      [regions[cell], regions[other]] = [regions[other], regions[cell]];
    }
    shape.regions = regions.join("");
  }
  const rules = ["diagonal", "anti-knight", "anti-king", ...(size === 4 ? ["windoku"] : [])];
  shape.rules = rules.filter(() => random.below(8) === 0);
  if (random.below(6) === 0) shape.houses = [someCells(size)];
  if (random.below(4) === 0) shape.pairs = [someCells(2), someCells(2)];
  return shape;
}

/** Cages that fit a solution. They cover a share of the grid, and mostly join cells that are close. */
export function randomCages(random, size, solution, share, largest = size) {
  const digitAt = (cell) => Number.parseInt(solution[cell], 36);
  const free = new Set(Array(size * size).keys());
  const cages = [];
  for (const seed of random.shuffled(free)) {
    if (!free.delete(seed)) continue;
    const cells = [seed];
    for (let tries = 2 * largest; tries > 0 && cells.length < largest; tries--) {
      const cell = random.pick(cells) + random.pick([-size, -1, 1, size]);
      if (!cells.some((other) => digitAt(other) === digitAt(cell)) && free.delete(cell)) cells.push(cell);
    }
    const sum = cells.reduce((total, cell) => total + digitAt(cell), 0);
    if (random.fraction() < share) cages.push({ sum, cells: cells.map((cell) => nameOf(size, cell)) });
  }
  return cages;
}

export function randomPuzzle(random, size) {
  const shape = randomShape(random, size);
  const firstRow = random
    .shuffled(SYMBOLS.slice(0, size))
    .join("")
    .padEnd(size * size, ".");
  const [solution] = slowSolutions({ ...shape, givens: firstRow }, 1);
  if (solution === undefined) return { ...shape, givens: firstRow };

  const isKiller = random.below(2) === 0;
  const density = (isKiller ? 0.1 : 0.2) + random.fraction() / 4;
  const givens = [...solution].map((symbol) => (random.fraction() < density ? symbol : "."));
  if (random.below(3) === 0) givens[random.below(givens.length)] = SYMBOLS[random.below(size)];
  const puzzle = { ...shape, givens: givens.join("") };
  if (isKiller) {
    puzzle.cages = randomCages(random, size, solution, random.pick([0.6, 1]), 2 + random.below(size - 1));
    if (puzzle.cages.length > 0 && random.below(4) === 0) delete puzzle.cages[0].sum;
  }
  if (random.below(5) === 0) {
    puzzle.candidates = givens.map(() => [...SYMBOLS.slice(0, size)].filter(() => random.below(20) > 0).join(""));
  }
  return puzzle;
}
