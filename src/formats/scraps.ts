/** Lines of only a few cells. Around a grid they are titles, but between one-line puzzles each was meant for one. */

import type { NinefoldError } from "../board/error.ts";
import { BLANK_MARKS } from "./cells.ts";
import { cellCountError } from "./flat.ts";

const CELLS = new RegExp(`^[1-9${BLANK_MARKS}]+$`);

/** A list number, a rating, a date, a page number. */
const REMARK = /^(?:\d{1,3}\.\d{0,2}|\d{1,4}[-.]\d\d?[-.]\d{2,4}|- ?\d+ ?-)$/;

/** More of them in a row are no slip, and are not kept. */
const MOST_SCRAPS = 100;

export class Scraps {
  /** Those since the last one-line puzzle; undefined once anything else has come between. */
  #held: { readonly length: number; readonly line: number }[] | undefined;
  #isAfterEmpty = false;
  /** The last one has an empty line above it and none below, as a heading has. */
  #isHeading = false;

  get isEmpty(): boolean {
    return !this.#held?.length;
  }

  /** A one-line puzzle has been read. */
  begin(): void {
    this.#held = [];
    this.#isAfterEmpty = false;
  }

  drop(): void {
    this.#held = undefined;
  }

  /** Takes any line that holds no whole puzzle. */
  add(text: string, line: number): void {
    if (this.#held === undefined) return;
    const cells = text.trim();
    const isScrap = CELLS.test(cells) && /\d/.test(cells) && !REMARK.test(cells);
    this.#isHeading = this.#isAfterEmpty && /^\d{1,6}$/.test(cells);
    this.#isAfterEmpty = cells === "";
    if (isScrap && this.#held.length < MOST_SCRAPS) this.#held.push({ length: cells.length, line });
    else if (cells !== "") this.drop();
  }

  errors(size: number): NinefoldError[] {
    const scraps = this.#held?.slice(0, this.#isHeading ? -1 : undefined) ?? [];
    return scraps.map(({ length, line }) => cellCountError(length, size, line));
  }
}
