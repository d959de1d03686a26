/** A geometry as the engine sees it: flat tables, and the constraints that follow from the stated ones. */

import type { Geometry } from "../../board/geometry.ts";
import { Combinations } from "./combinations.ts";
import { impliedHouses, type Leftovers, leftoversOf } from "./leftovers.ts";
import { cageSum, ruleOf45, type Sum } from "./rule-of-45.ts";

/**
 * The constraints of one kind that need another look are the bits of one word, which stays a small integer in every
 * JavaScript engine. Where there are more constraints than slots, number `n` shares slot `n % SLOTS`.
 */
export const SLOTS = 30;

/** A cell's record in `Model.watchers`: the slots to wake when it changes. */
export const WATCH_HOUSES = 0;
export const WATCH_CAGES = 1;
export const WATCH_DERIVED = 2;
export const WATCH_WORDS = 3;

export interface Model {
  readonly size: number;
  readonly cellCount: number;
  readonly allDigits: number;
  /** The peers of `cell` are `peers[peerStart[cell]]` up to `peers[peerStart[cell + 1]]`. */
  readonly peers: Int32Array;
  readonly peerStart: Int32Array;
  /** For each cell, its peers as a bit set of `peerWords` words. */
  readonly peerBits: Int32Array;
  readonly peerWords: number;
  readonly houses: readonly Int32Array[];
  /** Sums over cells that all differ: the puzzle's own cages, then any that the rule of 45 gives. */
  readonly cages: readonly Sum[];
  /** For each cell, the index of the puzzle's own cage with a sum, or -1. */
  readonly cageOf: Int32Array;
  /** The other sums that the rule of 45 gives. With `leftovers` after them, they are the derived constraints. */
  readonly equations: readonly Sum[];
  readonly leftovers: readonly Leftovers[];
  readonly watchers: Int32Array;
  readonly combinations: Combinations;
  /** The digits that ascend along the first house: see `withSymmetry`. */
  readonly ordered: number;
}

let models: WeakMap<Geometry, Model> | undefined;

export function modelOf(geometry: Geometry): Model {
  models ??= new WeakMap();
  const model = models.get(geometry) ?? build(geometry);
  models.set(geometry, model);
  return model;
}

function build(geometry: Geometry): Model {
  const { size, cellCount, allDigits } = geometry;
  const houses = [...geometry.houses.map((house) => house.cells), ...impliedHouses(geometry)];
  const ownCages = geometry.cages.flatMap(({ cells, sum }) => (sum === undefined ? [] : [cageSum(cells, sum)]));
  const sums = ownCages.length > 0 ? ruleOf45(geometry, ownCages) : [];
  const cages = [...ownCages, ...sums.filter((sum) => sum.groupEnds.length === 1)];
  const equations = sums.filter((sum) => sum.groupEnds.length !== 1);
  const leftovers = leftoversOf(geometry);

  const cageOf = new Int32Array(cellCount).fill(-1);
  for (const [index, { cells }] of ownCages.entries()) for (const cell of cells) cageOf[cell] = index;

  const watchers = new Int32Array(cellCount * WATCH_WORDS);
  const watch = (word: number, cells: ArrayLike<number>, index: number): void => {
    for (let at = 0; at < cells.length; at++) watchers[cells[at] * WATCH_WORDS + word] |= 1 << (index % SLOTS);
  };
  for (const [index, cells] of houses.entries()) watch(WATCH_HOUSES, cells, index);
  for (const [index, { cells }] of cages.entries()) watch(WATCH_CAGES, cells, index);
  for (const [index, { cells }] of [...equations, ...leftovers].entries()) watch(WATCH_DERIVED, cells, index);

  const { peers, peerStart, peerBits, peerWords } = peerTables(geometry, houses.slice(geometry.houses.length));
  return {
    size,
    cellCount,
    allDigits,
    peers,
    peerStart,
    peerBits,
    peerWords,
    houses: houses.map((cells) => new Int32Array(cells)),
    cages,
    cageOf,
    equations,
    leftovers,
    watchers,
    combinations: Combinations.of(size),
    ordered: 0,
  };
}

function peerTables(
  geometry: Geometry,
  furtherHouses: readonly (readonly number[])[],
): Pick<Model, "peers" | "peerStart" | "peerBits" | "peerWords"> {
  const { cellCount } = geometry;
  const lists = [...geometry.peers];
  for (const cells of furtherHouses) {
    for (const cell of cells) {
      const further = cells.filter((other) => other !== cell && !lists[cell].includes(other));
      lists[cell] = lists[cell].concat(further);
    }
  }
  const peerWords = (cellCount + 31) >> 5;
  const peers = new Int32Array(lists.reduce((count, list) => count + list.length, 0));
  const peerStart = new Int32Array(cellCount + 1);
  const peerBits = new Int32Array(cellCount * peerWords);
  for (let cell = 0, end = 0; cell < cellCount; cell++) {
    const list = lists[cell];
    for (let at = 0; at < list.length; at++) {
      peers[end++] = list[at];
      peerBits[cell * peerWords + (list[at] >> 5)] |= 1 << (list[at] & 31);
    }
    peerStart[cell + 1] = end;
  }
  return { peers, peerStart, peerBits, peerWords };
}
