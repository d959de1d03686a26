/** Lines of only a few cells. Around a grid they are titles, but between one-line puzzles each was meant for one. */

import type { NinefoldError } from "../board/error.ts";
import { BLANK_MARKS } from "./cells.ts";
import { cellCountError } from "./flat.ts";

const CELLS = new RegExp(`^[1-9${BLANK_MARKS}]+$`);

/** More of them in a row are no slip, and are not kept. */
const MOST_SCRAPS = 100;

export class Scraps {
  /** Those since the last one-line puzzle; undefined once anything else has come between. */
  #held: { readonly length: number; readonly line: number }[] | undefined;

  get isEmpty(): boolean {
    return !this.#held?.length;
  }

  /** A one-line puzzle has been read. */
  begin(): void {
    this.#held = [];
  }

  drop(): void {
    this.#held = undefined;
  }

  /** Takes any line that holds no whole puzzle. */
  add(text: string, line: number): void {
    if (this.#held === undefined) return;
    const cells = text.trim();
    if (CELLS.test(cells) && /\d/.test(cells) && this.#held.length < MOST_SCRAPS) {
      this.#held.push({ length: cells.length, line });
    } else if (cells !== "") {
      this.drop();
    }
  }

  errors(size: number): NinefoldError[] {
    return (this.#held ?? []).map(({ length, line }) => cellCountError(length, size, line));
  }
}
