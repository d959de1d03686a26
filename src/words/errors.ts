import type { ErrorData, ErrorParams } from "../board/error.ts";
import { boardErrorsDe } from "./de/board-errors.ts";
import { drawErrorsDe } from "./de/draw-errors.ts";
import { formatErrorsDe } from "./de/format-errors.ts";
import { generateErrorsDe } from "./de/generate-errors.ts";
import { scanErrorsDe } from "./de/scan-errors.ts";
import type { Language } from "./language.ts";
import { boardErrorsZh } from "./zh/board-errors.ts";
import { drawErrorsZh } from "./zh/draw-errors.ts";
import { formatErrorsZh } from "./zh/format-errors.ts";
import { generateErrorsZh } from "./zh/generate-errors.ts";
import { scanErrorsZh } from "./zh/scan-errors.ts";

interface ErrorWords {
  readonly line: (line: number) => string;
  readonly column: (column: number) => string;
  readonly comma: string;
  readonly colon: string;
  /** None for English, which every error carries. */
  readonly catalogues: readonly object[];
}

const WORDS: Record<Language, ErrorWords> = {
  en: { line: (n) => `line ${n}`, column: (n) => `column ${n}`, comma: ", ", colon: ": ", catalogues: [] },
  de: {
    line: (n) => `Zeile ${n}`,
    column: (n) => `Spalte ${n}`,
    comma: ", ",
    colon: ": ",
    catalogues: [boardErrorsDe, drawErrorsDe, formatErrorsDe, generateErrorsDe, scanErrorsDe],
  },
  zh: {
    line: (n) => `第 ${n} 行`,
    column: (n) => `第 ${n} 列`,
    comma: "，",
    colon: "：",
    catalogues: [boardErrorsZh, drawErrorsZh, formatErrorsZh, generateErrorsZh, scanErrorsZh],
  },
};

type Catalogue = Record<string, (params: ErrorParams) => string>;

export function errorSentence({ code, message, params, line, column, field }: ErrorData, language: Language): string {
  const words = WORDS[language];
  const catalogue = words.catalogues.find((phrases) => Object.hasOwn(phrases, code)) as Catalogue | undefined;
  const cause = catalogue?.[code](params) ?? message;
  const place = [line && words.line(line), column && words.column(column), field].filter(Boolean);
  return place.length > 0 ? place.join(words.comma) + words.colon + cause : cause;
}
