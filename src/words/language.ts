export const LANGUAGES = ["en", "de", "zh"] as const;

/** English, German or Simplified Chinese. */
export type Language = (typeof LANGUAGES)[number];
