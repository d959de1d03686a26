export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;
export type Level = (typeof LEVELS)[number];

/** The highest rating of each level. */
export const LEVEL_CEILINGS: Readonly<Record<Level, number>> = {
  easy: 1.5,
  medium: 2.5,
  hard: 4.4,
  expert: 7.4,
  extreme: Number.POSITIVE_INFINITY,
};

export function levelOf(rating: number): Level {
  return LEVELS.find((level) => rating <= LEVEL_CEILINGS[level]) ?? "extreme";
}
