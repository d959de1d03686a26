/** One short message at a time. */

import { signal } from "@preact/signals";
import type { Phrases } from "../phrases/en.ts";
import { puzzle } from "./work.ts";

interface Notice {
  readonly text: (phrases: Phrases) => string;
  /** A problem stays until it is closed or the board changes. Other notices fade. */
  readonly isProblem: boolean;
}

const SHOWN_MS = 6000;

export const notice = signal<Notice | undefined>();

export function dismiss(): void {
  notice.value = undefined;
}

export function tell(text: Notice["text"]): void {
  const told = { text, isProblem: false };
  notice.value = told;
  setTimeout(() => {
    if (notice.value === told) dismiss();
  }, SHOWN_MS);
}

export function warn(text: Notice["text"]): void {
  notice.value = { text, isProblem: true };
}

puzzle.subscribe(dismiss);
