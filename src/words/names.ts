import type { HouseName } from "../board/names.ts";
import type { Technique } from "../logic/technique-names.ts";

/** What things are called in one language. Cells are `r4c2` in all of them. */
export interface Names {
  /** As the subject or object of a sentence: "row 4". */
  house(name: HouseName): string;
  /** As a place: "in row 4". */
  inHouse(name: HouseName): string;
  and(items: readonly string[]): string;
  or(items: readonly string[]): string;
  readonly techniques: Readonly<Record<Technique, string>>;
  readonly levels: Readonly<Record<"easy" | "medium" | "hard" | "expert" | "extreme", string>>;
}

/** Joins items with `comma`, and the last two with `last`. */
export function listed(items: readonly string[], comma: string, last: string): string {
  return items.length < 2 ? items.join("") : items.slice(0, -1).join(comma) + last + items.at(-1);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
