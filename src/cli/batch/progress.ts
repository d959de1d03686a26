import type { Phrases } from "../phrases/phrases.ts";

const QUIET_MILLISECONDS = 500;
const REDRAW_MILLISECONDS = 100;
const BAR_CELLS = 20;
const ERASE_LINE = "\r\u001b[K";

/** One line on standard error that appears only on a terminal, and only once a run has taken a moment. */
export class Progress {
  readonly #phrases: Phrases;
  readonly #start = performance.now();
  #nextDraw: number;
  #isShown = false;

  constructor(phrases: Phrases, isOnTerminal: boolean) {
    this.#phrases = phrases;
    this.#nextDraw = isOnTerminal && process.env.TERM !== "dumb" ? this.#start + QUIET_MILLISECONDS : Infinity;
  }

  /** How far a batch has come. `expected` is absent where the input's length is not known. */
  count(done: number, expected: number | undefined): void {
    if (performance.now() < this.#nextDraw || done === 0) return;
    const rate = (done * 1000) / (performance.now() - this.#start);
    const counted = this.#phrases.progress(done, rate);
    if (expected === undefined) {
      this.show(counted);
      return;
    }
    const share = Math.min(1, done / expected);
    const bar = "█".repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    const left = this.#phrases.timeLeft(Math.max(0, expected - done) / rate);
    this.show(`${bar} ${Math.floor(share * 100)}%  ${counted}  ${left}`);
  }

  show(text: string): void {
    if (performance.now() < this.#nextDraw) return;
    this.#nextDraw = performance.now() + REDRAW_MILLISECONDS;
    // A line that wraps could not be erased.
    process.stderr.write(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    this.#isShown = true;
  }

  /** Call it before anything else is written to the terminal. */
  clear(): void {
    if (this.#isShown) process.stderr.write(ERASE_LINE);
    this.#isShown = false;
  }
}
