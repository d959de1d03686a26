import { LANGUAGES, type Language, type Puzzle, type RateResult, rate, techniqueName } from "../../index.ts";

/** Nobody asked for the badge, so it may not drain a phone. */
const MOST_SECONDS = 30;

export interface Rating extends Pick<RateResult, "pearl" | "diamond"> {
  readonly level: NonNullable<RateResult["level"]>;
  readonly rating: number;
  /** What stands before the figure: it is exact, an estimate, or as far as rating came in time. */
  readonly sign: "" | "≈" | "≥";
  /** Named in every language, so that a change of language need not rate again. */
  readonly techniques: readonly Record<Language, string>[];
}

export function rateInWords(puzzle: Puzzle): Rating | undefined {
  const { level, rating, atLeast = 0, pearl, diamond, estimate, techniques } = rate(puzzle, { timeout: MOST_SECONDS });
  if (level === null || rating === 0) return undefined;
  const named = techniques.map((technique) => LANGUAGES.map((lang) => [lang, techniqueName(technique, { lang })]));
  const exactness = estimate ? "≈" : "";
  return {
    level,
    rating: rating ?? atLeast,
    sign: rating === null ? "≥" : exactness,
    pearl,
    diamond,
    techniques: named.map(Object.fromEntries),
  };
}
