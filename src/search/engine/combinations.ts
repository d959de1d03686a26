/** The ways to make a sum from different digits, arranged so that all of them are tested at once. */

import type { DigitSet } from "../../board/digits.ts";

const MOST_WAYS = 30;
const CHUNK_BITS = 9;
const CHUNK = 1 << CHUNK_BITS;

/** The combinations of one length and sum. A set of them has one bit for each. The tables are read by `unionAt`. */
export interface Ways {
  readonly all: number;
  /** From a digit set, the combinations that have any of its digits. */
  readonly meeting: Int32Array;
  /** From a set of combinations, the digits that any of them has. */
  readonly having: Int32Array;
  /** From a set of combinations, the digits that any of them lacks. */
  readonly lacking: Int32Array;
}

/** The union of the members that the bits of `chosen` stand for. Each chunk of bits has all its unions ready. */
export function unionAt(table: Int32Array, chosen: number): number {
  let union = table[chosen & (CHUNK - 1)];
  for (let rest = chosen >> CHUNK_BITS, at = CHUNK; rest !== 0; rest >>= CHUNK_BITS, at += CHUNK) {
    union |= table[at + (rest & (CHUNK - 1))];
  }
  return union;
}

function unionTable(members: readonly number[]): Int32Array {
  const table = new Int32Array(Math.floor(members.length / CHUNK_BITS) * CHUNK + (1 << (members.length % CHUNK_BITS)));
  members.forEach((member, index) => {
    const at = Math.floor(index / CHUNK_BITS) * CHUNK;
    const bit = 1 << (index % CHUNK_BITS);
    for (let lower = at; lower < at + bit; lower++) table[lower + bit] = table[lower] | member;
  });
  return table;
}

const bySize: Combinations[] = [];

/** Tables are made when first asked for, and serve every puzzle of their size. */
export class Combinations {
  readonly #size: number;
  readonly #houseTotal: number;
  readonly #known: (Ways | null | undefined)[];

  static of(size: number): Combinations {
    bySize[size] ??= new Combinations(size);
    return bySize[size];
  }

  private constructor(size: number) {
    this.#size = size;
    this.#houseTotal = (size * (size + 1)) / 2;
    this.#known = new Array((size + 1) * (this.#houseTotal + 1)).fill(undefined);
  }

  /** Null where there are too many for one word, which happens only in grids larger than the classic one. */
  ways(length: number, sum: number): Ways | null {
    const key = sum < 0 || sum > this.#houseTotal ? 1 : length * (this.#houseTotal + 1) + sum;
    if (this.#known[key] === undefined) this.#known[key] = this.#tabulate(length, sum);
    return this.#known[key];
  }

  #tabulate(length: number, sum: number): Ways | null {
    const found: DigitSet[] = [];
    const extend = (chosen: DigitSet, highest: number, count: number, rest: number): void => {
      const least = (count * (count + 1)) / 2;
      if (rest < least || rest > count * (highest + 1) - least || found.length > MOST_WAYS) return;
      if (count === 0) found.push(chosen);
      else
        for (let digit = highest; digit >= count; digit--)
          extend(chosen | (1 << (digit - 1)), digit - 1, count - 1, rest - digit);
    };
    extend(0, this.#size, length, sum);
    if (found.length > MOST_WAYS) return null;
    const withDigit = Array.from({ length: this.#size }, (_, bit) =>
      found.reduce((ways, digits, way) => ways | (((digits >> bit) & 1) << way), 0),
    );
    return {
      all: (1 << found.length) - 1,
      meeting: unionTable(withDigit),
      having: unionTable(found),
      lacking: unionTable(found.map((digits) => ~digits)),
    };
  }
}
