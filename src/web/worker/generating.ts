import { type GenerateOptions, generate, type Language, type Puzzle, toPuzzle } from "../../index.ts";
import { refusalOf } from "./refusal.ts";

const MOST_SECONDS = 30;

/** Neither a puzzle nor a refusal means that time ran out. */
export function make(order: GenerateOptions, lang: Language): { puzzle?: Puzzle; refusal?: string } {
  try {
    const made = generate({ ...order, unrated: true, timeout: MOST_SECONDS });
    return made.status === "unique" ? { puzzle: toPuzzle(made) } : {};
  } catch (error) {
    return refusalOf(error, lang);
  }
}
