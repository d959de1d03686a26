/**
 * Makes a puzzle to order.
 *
 * Clues are taken out of a full grid, in random order, for as long as the solution stays unique. If the puzzle misses
 * the order, a few clues are changed at a time, and each change is kept unless it leads further away. When that stops
 * helping, a fresh grid is drawn. Only counts steer all this, never the clock, so a seed always gives the same puzzle.
 */

import { type Deadline, hasPassed } from "../board/deadline.ts";
import type { Random } from "../board/random.ts";
import { type Miss, missOf } from "./distance.ts";
import { Draft } from "./draft.ts";
import { minimise } from "./minimise.ts";
import type { Order } from "./order.ts";
import { randomStart } from "./start.ts";
import { type Orbit, orbitsOf } from "./symmetry.ts";

/** Proofs of uniqueness grow exponentially with the grid, so above this size only clues that plainly can go do. */
const LARGEST_FULLY_DUG = 9;
const GUESSES_FOR_A_CLUE = 8;

/** An easy puzzle with few clues is still slow going, so it keeps about as many as a newspaper's. */
const EASY_RATING = 1.5;
const EASY_SHARE_OF_CLUES = 0.42;

/** Changes without progress before a fresh grid is drawn. It grows, so that common orders get independent puzzles. */
const patienceAfter = (draws: number): number => Math.min(2 + draws * draws, 3000);

/** Undefined if time ran out. */
export function puzzleToOrder(order: Order, random: Random, deadline: Deadline): Draft | undefined {
  const orbits = orbitsOf(order.size, order.symmetry);
  const mostGuesses = order.size <= LARGEST_FULLY_DUG || order.minimal || order.clues ? Infinity : GUESSES_FOR_A_CLUE;
  for (let draws = 0; !hasPassed(deadline); draws++) {
    const start = randomStart(order, random, deadline);
    if (start === undefined) continue;
    const draft = new Draft(start.geometry, start.solution, deadline, mostGuesses);
    const isMet = climb(draft, order, orbits, random, patienceAfter(draws), deadline);
    // Past the deadline, proofs were cut short.
    if (isMet && !hasPassed(deadline)) return draft;
  }
  return undefined;
}

function climb(
  draft: Draft,
  order: Order,
  orbits: readonly Orbit[],
  random: Random,
  patience: number,
  deadline: Deadline,
): boolean {
  const dig = (candidates: readonly Orbit[], fewestClues: number): void => {
    const goesAllTheWay = fewestClues === 0 && order.symmetry === "none";
    if (goesAllTheWay && draft.geometry.isClassic)
      minimise(
        draft,
        candidates.map((orbit) => orbit[0]),
        deadline,
      );
    else for (const orbit of candidates) if (draft.clues - orbit.length >= fewestClues) draft.remove(orbit);
  };
  dig(random.shuffled(orbits), firstFloor(order, random));
  let miss: Miss = missOf(draft, order, deadline);

  for (let stale = 0; miss.distance > 0 && stale < patience && !hasPassed(deadline); stale++) {
    const before = draft.givens.slice();
    const present = random.shuffled(orbits.filter((orbit) => draft.has(orbit)));
    const absent = random.shuffled(orbits.filter((orbit) => !draft.has(orbit)));
    const { stuckAt } = miss;
    const help = stuckAt && absent.find((orbit) => orbit.some((cell) => stuckAt[cell] === 0));
    const mayGrow = !order.minimal && draft.clues < (order.clues?.[1] ?? Infinity) && absent.length > 1;
    const grows = help && mayGrow && random.below(3) > 0;
    if (grows) {
      draft.add(help);
    } else {
      const added = absent.slice(0, 1 + random.below(order.symmetry === "none" ? 4 : 2));
      const floor = order.minimal ? 0 : stuckAt ? draft.clues : (order.clues?.[0] ?? 0);
      for (const orbit of added) draft.add(orbit);
      // The old clues go first, or the new ones would simply go again.
      dig([...present, ...added], floor);
    }

    const isUnchanged = draft.givens.every((given, cell) => given === before[cell]);
    const next = isUnchanged ? miss : missOf(draft, order, deadline);
    if (next.distance < miss.distance) stale = -1;
    // A grid that is far too hard takes many clues before its distance shows it.
    else if (grows && next.stuckAt && next.distance === miss.distance) stale--;
    if (next.distance <= miss.distance) miss = next;
    else draft.restore(before);
  }
  return miss.distance === 0;
}

/** The number of clues at which the first digging stops. */
function firstFloor({ size, clues, rating, minimal }: Order, random: Random): number {
  if (minimal) return 0;
  if (clues) return clues[0] + random.below(Math.min(clues[1], size * size - 1) - clues[0] + 1);
  return rating && rating[1] <= EASY_RATING ? Math.round(size * size * EASY_SHARE_OF_CLUES) : 0;
}
