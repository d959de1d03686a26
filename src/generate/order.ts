/** What a setter asks for, and the orders that are known to be impossible. */

import { defaultBox, RULES, type Rule } from "../board/puzzle.ts";
import type { Technique } from "../logic/technique-names.ts";
import { generateError } from "./errors.ts";
import type { Symmetry } from "./symmetry.ts";

/** What a new puzzle can have: the rules that any puzzle can, and fresh regions or cages. */
export const VARIANTS = [...RULES, "jigsaw", "killer"] as const;
export type Variant = (typeof VARIANTS)[number];

/** Both ends belong to it. */
export type Range = readonly [least: number, most: number];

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

/** McGuire, Tugemann and Civario proved 17 for the classic grid; the smaller sizes were settled before. */
const FEWEST_CLUES: Record<number, number> = { 4: 4, 6: 8, 8: 14, 9: 17 };

/** The scale has gaps below its chains, which then take every tenth. */
const RATINGS_OF_PATTERNS = [1, 1.2, 1.5, 1.7, 1.9, 2, 2.3, 2.5, 2.6, 2.8, 3, 3.2, 3.4, 3.6, 3.8, 4, 4.2, 4.4];
const RATINGS_BEYOND_PATTERNS: Range = [4.5, 11.9];
const HARDEST_SINGLE = 2.3;

const SINGLES: readonly Technique[] = ["last-digit", "hidden-single", "naked-single"];
const OF_CAGES: readonly Technique[] = ["cage-combination", "cage-pointing", "innies-and-outies"];

export function refuseIfImpossible(order: Order): void {
  const isPlain = order.rules.length === 0 && !order.jigsaw && !order.killer;
  refuseClues(order, isPlain);
  const { size, rating, needs } = order;
  // Singles solve every plain 4x4 puzzle.
  const singlesSuffice = isPlain && size === 4;

  if (rating) {
    const [least, most] = rating;
    const exists =
      RATINGS_OF_PATTERNS.some((value) => value >= least && value <= most) ||
      (most >= RATINGS_BEYOND_PATTERNS[0] && least <= RATINGS_BEYOND_PATTERNS[1]) ||
      order.killer ||
      order.jigsaw;
    if (!exists || (singlesSuffice && least > HARDEST_SINGLE)) throw generateError("no-such-rating", { least, most });
  }
  if (needs === undefined || SINGLES.includes(needs)) return;
  const isAbsent =
    singlesSuffice ||
    (OF_CAGES.includes(needs) && !order.killer) ||
    (needs === "law-of-leftovers" && !order.jigsaw) ||
    (needs === "common-peer" && isPlain && defaultBox(size) !== undefined);
  if (isAbsent) throw generateError("technique-not-here", { technique: needs });
  if (isPlain && rating && rating[1] < 1.7) {
    throw generateError("orders-disagree", { first: `needs ${needs}`, second: `rating ${rating.join("-")}` });
  }
}

function refuseClues({ size, clues, symmetry, killer }: Order, isPlain: boolean): void {
  if (clues === undefined) return;
  const [least, most] = clues;
  // Two digits that are never given could trade places.
  const fewest = killer ? 0 : (isPlain && FEWEST_CLUES[size]) || size - 1;
  if (most < fewest) throw generateError("too-few-clues", { fewest });
  if (least >= size * size) throw generateError("too-many-clues", { most: size * size - 1 });
  const pairsEveryCell = size % 2 === 0 && (symmetry === "rotational" || symmetry === "mirror");
  if (pairsEveryCell && least === most && least % 2 === 1) throw generateError("odd-clues", { clues: least });
}
