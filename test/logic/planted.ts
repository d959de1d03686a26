/** Random puzzles of every kind, built round a known solution so that no solver is needed. */

import { gridText } from "../../src/board/digits.ts";
import { cellName } from "../../src/board/names.ts";
import { Random } from "../../src/board/random.ts";

const BOXES = [
  [2, 2],
  [2, 3],
  [2, 3],
  [2, 4],
  [3, 3],
];

/** A shape with some of jigsaw regions, further houses, pairs and cages, and a grid that obeys it. */
export function plantedShape(random: Random, [rows, columns] = random.pick(BOXES)) {
  const size = rows * columns;
  const cells = [...Array(size * size).keys()];
  const solution = randomGrid(random, rows, columns);
  const names = (group) => group.map((cell) => cellName(size, cell));
  const sometimes = () => random.below(3) === 0;
  const twinOf = (cell) => random.pick(cells.filter((other) => solution[other] === solution[cell]));
  const boxOf = (cell) => Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns);

  // Trading cells that hold the same digit keeps a house whole.
  const regions = cells.map((cell) => boxOf(cell) + 1);
  for (let trade = 0; trade < size; trade++) {
    const cell = random.pick(cells);
    const twin = twinOf(cell);
    [regions[cell], regions[twin]] = [regions[twin], regions[cell]];
  }
  const house = () => {
    const box = random.below(size);
    return names(cells.filter((cell) => boxOf(cell) === box).map((cell) => (sometimes() ? twinOf(cell) : cell)));
  };
  const pairs = cells.map((cell) => [cell, random.pick(cells)]).filter(([a, b]) => solution[a] !== solution[b]);
  const cages = randomCages(random, size, solution).map((cage) => ({
    cells: names(cage),
    ...(random.below(8) > 0 && { sum: cage.reduce((sum, cell) => sum + solution[cell], 0) }),
  }));
  const shape = {
    size,
    ...(sometimes() ? { regions: gridText(regions) } : { box: [rows, columns] }),
    ...(sometimes() && { houses: [house(), house()] }),
    ...(sometimes() && { pairs: pairs.map(names) }),
    ...(sometimes() && { cages }),
  };
  return { shape, solution };
}

/** A few givens, and a few candidates in each other cell. The solution fits, though others may too. */
export function plantedPuzzle(seed: number, box?: number[]) {
  const random = new Random(seed);
  const { shape, solution } = plantedShape(random, box);
  const digits = Array.from({ length: shape.size }, (_, index) => index + 1);
  const givenShare = 0.3 * random.fraction();
  const spare = 2 + random.below(3);
  const givens = gridText(solution.map((digit) => (random.fraction() < givenShare ? digit : 0)));
  const candidates = solution.map((digit) =>
    gridText([...new Set([digit, ...random.shuffled(digits).slice(0, spare)])].sort((a, b) => a - b)),
  );
  return { puzzle: { ...shape, givens, candidates }, solution };
}

/** Whether all that a step concludes is true of a solution, given as digits. */
export function agreesWith(solution, { place, eliminate }) {
  const size = Math.sqrt(solution.length);
  const isTrue = (name) => {
    const [row, column, digit] = name.match(/\d+/g).map(Number);
    return solution[(row - 1) * size + column - 1] === digit;
  };
  return place.every(isTrue) && !eliminate.some(isTrue);
}

function randomGrid(random: Random, rows: number, columns: number): number[] {
  const size = rows * columns;
  const upTo = (count) => random.shuffled(Array(count).keys());
  const lines = (groups, width) => upTo(groups).flatMap((group) => upTo(width).map((line) => group * width + line));
  const [labels, columnOrder] = [upTo(size), lines(rows, columns)];
  return lines(columns, rows).flatMap((row) =>
    columnOrder.map((column) => labels[((row % rows) * columns + Math.floor(row / rows) + column) % size] + 1),
  );
}

/** Short walks to the right and downwards. Some cells are left out. */
function randomCages(random: Random, size: number, solution: number[]): number[][] {
  const free = new Set(solution.keys());
  const cages = [];
  for (const first of solution.keys()) {
    if (!free.has(first) || random.below(10) === 0) continue;
    const cage = [];
    const fits = (cell) => free.has(cell) && cage.every((own) => solution[own] !== solution[cell]);
    for (let cell = first; fits(cell) && cage.length < 4; cell += random.pick([1, size])) {
      cage.push(cell);
      free.delete(cell);
    }
    cages.push(cage);
  }
  return cages;
}
