/**
 * Many pictures in the room of few. A long proof has thousands of pictures, but each is much like the one before.
 * So every distinct primitive is stored once, and a frame lists only those that appear or vanish.
 */

import { backToFront, type Primitive } from "../figure.ts";
import { elementOf } from "../svg.ts";

export class Reel {
  readonly #known = new Map<string, Primitive>();
  readonly #changes: Primitive[][] = [];
  readonly #backdrop: readonly Primitive[];
  #shown = new Set<Primitive>();

  /** The backdrop appears with the first frame and stays. */
  constructor(backdrop: readonly Primitive[]) {
    this.#backdrop = backdrop;
  }

  /** Adds a frame, and gives its number. */
  add(primitives: Iterable<Primitive>): number {
    const before = this.#shown;
    this.#shown = new Set(Array.from(primitives, (primitive) => this.#once(primitive)));
    const appearing = [...this.#shown].filter((primitive) => !before.has(primitive));
    const vanishing = [...before].filter((primitive) => !this.#shown.has(primitive));
    return this.#changes.push([...appearing, ...vanishing]) - 1;
  }

  /** Every primitive from back to front, and for each frame the indexes of those that it switches on or off. */
  finish(): { primitives: Primitive[]; frames: number[][] } {
    const primitives = backToFront([...this.#backdrop, ...this.#known.values()]);
    const indexes = new Map(primitives.map((primitive, index) => [primitive, index]));
    const frames = this.#changes
      .map((changes, frame) => (frame === 0 ? [...this.#backdrop, ...changes] : changes))
      .map((changes) => changes.map((primitive) => indexes.get(primitive) as number));
    return { primitives, frames };
  }

  #once(primitive: Primitive): Primitive {
    if (this.#shown.has(primitive)) return primitive;
    const key = primitive.role + elementOf(primitive);
    const known = this.#known.get(key);
    if (known === undefined) this.#known.set(key, primitive);
    return known ?? primitive;
  }
}
