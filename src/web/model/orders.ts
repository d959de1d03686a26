/** What a new puzzle can be asked to be. */

import { type GenerateOptions, type Puzzle, type Technique, VARIANTS, type Variant } from "../../index.ts";
import { allowsRule } from "./shapes.ts";

export const SIZES_TO_ORDER = [4, 6, 8, 9, 10, 12, 16, 25];

export function variantsFor(size: number): Variant[] {
  return VARIANTS.filter((variant) => allowsRule(size, variant));
}

/** Another puzzle of the same kind that needs the technique. It is 9x9, where techniques turn up soonest. */
export function orderToPractise({ rules = [], regions, cages }: Puzzle, needs: Technique): GenerateOptions {
  return { needs, variant: [...rules, ...(regions ? ["jigsaw" as const] : []), ...(cages ? ["killer" as const] : [])] };
}
