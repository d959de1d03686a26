import type { Replay } from "../logic/checker/replay.ts";
import type { Language } from "./language.ts";
import { PHRASES } from "./phrases.ts";
import { paragraph } from "./telling/line.ts";

/** What the checker made of `count` steps. People number steps from 1. */
export function tellVerdict({ checked, solved, rejection }: Replay, count: number, lang: Language): string {
  const say = PHRASES[lang];
  const { advice } = say;
  if (rejection) return advice.rejected(rejection.index + 1, rejection.reason, rejection.about);
  if (checked < count) return advice.uncheckedFrom(checked + 1);
  return paragraph(say, [advice.accepted(count), solved ? advice.endsSolved : advice.endsOpen]);
}
