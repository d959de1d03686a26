/** Three cells, one of which must hold a certain digit, so that no cell that sees all those that could can hold it. */

import { type Digit, digitSet, digitsOf, isSingle, lowestDigit, sizeOf } from "../../board/digits.ts";
import type { Cell } from "../../board/names.ts";
import type { Board } from "../board.ts";
import type { AlmostLockedSets, Chain } from "../evidence.ts";
import type { Step } from "../step.ts";
import { IN_CELL, weakLink } from "./links.ts";

/** A pivot XY sees the pincers XZ and YZ. Whichever digit the pivot takes, one pincer is Z. */
export const xyWings = (board: Board): Generator<Step> => wings(board, "xy-wing");

/** The same with a pivot XYZ, which may be the Z itself: a cell must see all three to lose Z. */
export const xyzWings = (board: Board): Generator<Step> => wings(board, "xyz-wing");

function* wings(board: Board, technique: "xy-wing" | "xyz-wing"): Generator<Step> {
  const { candidates } = board;
  const pivotSize = technique === "xy-wing" ? 2 : 3;
  const pincers: Cell[] = [];
  for (let pivot = 0; pivot < candidates.length; pivot++) {
    const own = candidates[pivot];
    if (sizeOf(own) !== pivotSize) continue;
    let count = 0;
    for (const peer of board.layout.peersOf[pivot]) {
      if (sizeOf(candidates[peer]) === 2 && sizeOf(candidates[peer] & own) === pivotSize - 1) pincers[count++] = peer;
    }
    for (let first = 0; first < count; first++) {
      for (let second = first + 1; second < count; second++) {
        const a = pincers[first];
        const b = pincers[second];
        const z = candidates[a] & candidates[b];
        if (!isSingle(z) || (candidates[a] ^ candidates[b]) !== (own & ~z)) continue;
        const digit = lowestDigit(z);
        const eliminate = board.candidatesSeeing(pivotSize === 2 ? [a, b] : [a, b, pivot], digit);
        if (eliminate.length === 0) continue;
        const evidence = (pivotSize === 2 ? xyEvidence : xyzEvidence)(board, pivot, a, b, digit);
        yield { technique, place: [], eliminate, evidence };
      }
    }
  }
}

/** If one pincer is not Z it takes a digit from the pivot, whose other digit makes the other pincer Z. */
function xyEvidence(board: Board, pivot: Cell, a: Cell, b: Cell, z: Digit): Chain {
  const [x, y] = [a, b].map((pincer) => lowestDigit(board.candidates[pincer] & board.candidates[pivot]));
  return {
    kind: "chain",
    nodes: [
      [board.nameOf(a, z)],
      [board.nameOf(a, x)],
      [board.nameOf(pivot, x)],
      [board.nameOf(pivot, y)],
      [board.nameOf(b, y)],
      [board.nameOf(b, z)],
    ],
    links: [IN_CELL, weakLink(board, [a, pivot]), IN_CELL, weakLink(board, [pivot, b]), IN_CELL],
  };
}

/** The pivot and one pincer are a set that can lose only one digit, and so is the other pincer. */
function xyzEvidence(board: Board, pivot: Cell, a: Cell, b: Cell, z: Digit): AlmostLockedSets {
  return {
    kind: "almost-locked-sets",
    sets: [
      { cells: board.cellNames([pivot, a]), digits: digitsOf(board.candidates[pivot]) },
      { cells: board.cellNames([b]), digits: digitsOf(board.candidates[b]) },
    ],
    shared: [digitsOf(board.candidates[b] & ~digitSet(z))],
  };
}
