/** How far a draft is from its order. The figures only have to rank drafts: nearer ones get smaller ones. */

import type { Deadline } from "../board/deadline.ts";
import { Board } from "../logic/board.ts";
import { deduce } from "../logic/deduce.ts";
import { ladderUpTo } from "../logic/order.ts";
import { rateUnique } from "../logic/rating/rate.ts";
import type { Technique } from "../logic/technique-names.ts";
import type { Draft } from "./draft.ts";
import type { Order, Range } from "./order.ts";

export interface Miss {
  /** 0 where the order is met. */
  readonly distance: number;
  /** The draft is too hard, which a further clue may mend. */
  readonly wantsClues?: boolean;
}

/** The parts of an order are met one after the other, the cheapest to judge first. */
const CLUES_MISSED = 200;
const TECHNIQUE_MISSED = 100;

export function missOf(draft: Draft, { clues, minimal, symmetry, needs, rating }: Order, deadline: Deadline): Miss {
  // Without symmetry, digging leaves no spare clue.
  const spare = minimal && symmetry !== "none" ? draft.spareClues() : 0;
  const cluesOff = spare + (clues ? outside(draft.clues, clues) : 0);
  if (cluesOff > 0) return { distance: CLUES_MISSED + cluesOff };
  const technique = needs && techniqueMiss(draft, needs, deadline);
  if (technique && technique.distance > 0) return { ...technique, distance: TECHNIQUE_MISSED + technique.distance };
  return rating ? ratingMiss(draft, rating, deadline) : { distance: 0 };
}

function outside(value: number, [least, most]: Range): number {
  return Math.max(0, least - value, value - most);
}

function ratingMiss({ geometry, givens, solution }: Draft, range: Range, deadline: Deadline): Miss {
  const { outcome, rating } = rateUnique({ geometry, givens }, { ceiling: range[1], deadline, solution });
  if (outcome === "rated") return { distance: outside(rating, range) };
  // All that is known of a rating above the ceiling is a lower bound.
  return { distance: Math.max(0.1, rating - range[1]), wantsClues: true };
}

/** The simplest step is always taken, so a technique is used only where all simpler ones are stuck. */
function techniqueMiss({ geometry, givens, solution }: Draft, wanted: Technique, deadline: Deadline): Miss {
  const board = Board.of({ geometry, givens }, { isUnique: true, solution, deadline });
  const ladder = ladderUpTo(wanted);
  const used = new Set<Technique>();
  for (const step of deduce(board, ladder)) used.add(step.technique);
  if (!board.isSolved()) return { distance: used.has(wanted) ? 0.5 : 1, wantsClues: true };
  if (used.has(wanted)) return { distance: 0 };
  const hardest = ladder.findLastIndex(([, ...techniques]) => techniques.some((technique) => used.has(technique)));
  return { distance: ladder.length - hardest };
}
