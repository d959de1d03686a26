/** What a setter asks for. */

import { RULES, type Rule } from "../board/puzzle.ts";
import { LEVEL_CEILINGS } from "../logic/rating/level.ts";
import type { Technique } from "../logic/technique-names.ts";
import type { Symmetry } from "./symmetry.ts";

/** What a new puzzle can have: the rules that any puzzle can, and fresh regions or cages. */
export const VARIANTS = [...RULES, "jigsaw", "killer"] as const;
export type Variant = (typeof VARIANTS)[number];

/** Both ends belong to it. */
export type Range = readonly [least: number, most: number];

export function rangeText([least, most]: Range): string {
  return least === most ? String(least) : `${least}-${most}`;
}

export interface Order {
  readonly size: number;
  readonly rules: readonly Rule[];
  readonly jigsaw: boolean;
  readonly killer: boolean;
  readonly symmetry: Symmetry;
  readonly minimal: boolean;
  readonly clues?: Range;
  readonly rating?: Range;
  readonly needs?: Technique;
}

/** It has boxes, and no further rule. */
export function isPlain({ rules, jigsaw, killer }: Order): boolean {
  return rules.length === 0 && !jigsaw && !killer;
}

/** With every spare clue gone, most variants and large grids are beyond people. Unless asked for more, they stop at hard. */
export function withUsualRating(order: Order): Order {
  const isOpen = !order.rating && !order.needs && !order.minimal && !order.clues;
  return isOpen && (order.size > 9 || !isPlain(order)) ? { ...order, rating: [1, LEVEL_CEILINGS.hard] } : order;
}
