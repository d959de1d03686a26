import type { ErrorData, ErrorParams } from "../board/error.ts";
import { boardErrorsDe } from "./de/board-errors.ts";
import type { Language } from "./language.ts";
import { boardErrorsZh } from "./zh/board-errors.ts";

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
    catalogues: [boardErrorsDe],
  },
  zh: { line: (n) => `第 ${n} 行`, column: (n) => `第 ${n} 列`, comma: "，", colon: "：", catalogues: [boardErrorsZh] },
};

type Catalogue = Record<string, (params: ErrorParams) => string>;

export function errorSentence({ code, message, params, line, column, field }: ErrorData, language: Language): string {
  const words = WORDS[language];
  const catalogue = words.catalogues.find((phrases) => Object.hasOwn(phrases, code)) as Catalogue | undefined;
  const cause = catalogue?.[code](params) ?? message;
  const place = [line && words.line(line), column && words.column(column), field].filter(Boolean);
  return place.length > 0 ? place.join(words.comma) + words.colon + cause : cause;
}
