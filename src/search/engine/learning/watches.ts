/**
 * For each literal, the clauses to visit when it turns false. All the lists share one array; one that outgrows its room
 * moves to the end. An entry is two words: the clause, and another of its literals, which if true saves the visit.
 */

const FIRST_ROOM = 8;

export class Watches {
  entries: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly #limits: Int32Array;
  #used = 0;

  constructor(literalCount: number) {
    this.entries = new Int32Array(literalCount * FIRST_ROOM * 2);
    this.starts = new Int32Array(literalCount);
    this.ends = new Int32Array(literalCount);
    this.#limits = new Int32Array(literalCount);
  }

  /** May replace `entries`, but moves no other literal's list. */
  add(literal: number, clause: number, blocker: number): void {
    if (this.ends[literal] === this.#limits[literal]) this.#makeRoom(literal);
    const at = this.ends[literal];
    this.entries[at] = clause;
    this.entries[at + 1] = blocker;
    this.ends[literal] = at + 2;
  }

  clear(): void {
    this.ends.set(this.starts);
  }

  #makeRoom(literal: number): void {
    const length = this.ends[literal] - this.starts[literal];
    const start = this.#used;
    this.#used += Math.max(FIRST_ROOM, 2 * length);
    this.entries = withRoom(this.entries, this.#used);
    this.entries.copyWithin(start, this.starts[literal], this.ends[literal]);
    this.starts[literal] = start;
    this.ends[literal] = start + length;
    this.#limits[literal] = this.#used;
  }
}

/** The array itself, or a longer copy. */
export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const longer = new Int32Array(2 * length);
  longer.set(words);
  return longer;
}
