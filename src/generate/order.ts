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

/** Ratings that only one rare technique gives. Steering towards the technique finds them much sooner. */
const RARE_RATINGS: Partial<Record<string, Technique>> = {
  "3.8": "swordfish",
  "4": "hidden-triple",
  "5.2": "jellyfish",
  "5.4": "hidden-quad",
};

/** Steering a larger killer to a rating takes longer than an order's usual time. */
const LARGEST_CAPPED_KILLER = 16;

/** The order with what goes without saying. */
export function completed(order: Order): Order {
  const { size, rating, needs, minimal, clues, killer } = order;
  if (needs) return order;
  if (rating) return size === 9 && isPlain(order) ? { ...order, needs: RARE_RATINGS[rangeText(rating)] } : order;
  // With every spare clue gone, most variants and large grids are beyond people.
  const isCapped = (size > 9 || !isPlain(order)) && !minimal && !clues && !(killer && size > LARGEST_CAPPED_KILLER);
  return isCapped ? { ...order, rating: [1, LEVEL_CEILINGS.hard] } : order;
}
