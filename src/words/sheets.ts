import { sheetWords as de } from "./de/sheets.ts";
import { sheetWords as en } from "./en/sheets.ts";
import type { Language } from "./language.ts";
import { sheetWords as zh } from "./zh/sheets.ts";

/** The few words on a printed page. */
export const SHEET_WORDS: Record<Language, typeof en> = { en, de, zh };
