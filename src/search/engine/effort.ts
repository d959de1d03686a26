import { type Deadline, hasPassed } from "../../board/deadline.ts";

/** Reading the clock costs as much as a cheap guess. */
const GUESSES_PER_LOOK = 32;

/** The guesses that a search has made, and the two limits on them. */
export class Effort {
  guesses = 0;
  /** The search was stopped by a limit. */
  isSpent = false;
  readonly #deadline: Deadline;
  readonly #mostGuesses: number;

  constructor(deadline: Deadline, mostGuesses: number) {
    this.#deadline = deadline;
    this.#mostGuesses = mostGuesses;
  }

  /** Counts one more guess, or refuses it. */
  allowsGuess(): boolean {
    const isLate = this.guesses % GUESSES_PER_LOOK === 0 && hasPassed(this.#deadline);
    this.isSpent ||= isLate || this.guesses >= this.#mostGuesses;
    if (!this.isSpent) this.guesses++;
    return !this.isSpent;
  }
}
