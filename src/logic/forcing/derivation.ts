/**
 * A trial keeps the first derivation of each statement, which is quick but often roundabout. For a proof that people
 * will read, this draws the consequences of an assumption again, always taking next the one that rests on least.
 */

import type { Lemma, Links } from "./argument.ts";
import { type Graph, isTrue, NO_NODE, type Node, type Statement, type Unit } from "./graph.ts";

export interface Fact {
  readonly statement: Statement;
  readonly parents: readonly Fact[];
  /** For a true statement, the unit that it is the last of. */
  readonly unit?: Unit;
  readonly lemma?: Lemma;
  /** How much there is to read in this fact alone, and in it with all that it rests on. */
  readonly weight: number;
  readonly cost: number;
  /** The last walk that met it. */
  walk: number;
}

/** An inner pattern takes about as long to read as this many plain statements. */
export const PATTERN_WEIGHT = 3;

interface Waiting {
  readonly lemma: Lemma;
  readonly premises: Node[];
  unknown: number;
}

export class Derivation {
  readonly #graph: Graph;
  readonly #links: Links;
  /** By statement: its cheapest derivation, once that is settled. */
  readonly #known: (Fact | undefined)[];
  /** By cost: the derivations on offer. They are taken from `#cost` and `#next` on. */
  readonly #offers: (Fact[] | undefined)[] = [];
  #cost = 0;
  #next = 0;
  /** By unit: how many of its members are known to be false. */
  readonly #falseCounts: number[];
  /** By node: the lemmas that need it to be false. */
  readonly #waitingFor: (Waiting[] | undefined)[];
  #walk = 0;

  constructor(graph: Graph, links: Links, lemmas: readonly Lemma[], assumption: Statement) {
    this.#graph = graph;
    this.#links = links;
    this.#known = new Array<Fact | undefined>(2 * graph.nodeCount).fill(undefined);
    this.#falseCounts = new Array<number>(graph.tallies.length).fill(0);
    this.#waitingFor = new Array<Waiting[] | undefined>(graph.nodeCount).fill(undefined);
    this.#offer(assumption, []);
    for (const lemma of lemmas) this.#await(lemma);
  }

  /** A derivation of a statement that is known to follow. */
  reach(goal: Statement): Fact[] {
    for (let fact = this.#settleNext(); fact !== undefined; fact = this.#settleNext()) {
      if (fact.statement === goal) return [fact];
    }
    throw new Error("a finding of a trial could not be derived again");
  }

  /** The two opposite facts that rest on least between them, where there are known to be some. */
  contradict(): Fact[] {
    let best: Fact[] | undefined;
    let bestCost = Number.POSITIVE_INFINITY;
    for (let fact = this.#settleNext(); fact !== undefined && fact.cost < bestCost; fact = this.#settleNext()) {
      const opposite = this.#known[fact.statement ^ 1];
      if (opposite === undefined) continue;
      const cost = this.#costOf([opposite, fact]);
      if (cost < bestCost) [best, bestCost] = [[opposite, fact], cost];
    }
    if (best === undefined) throw new Error("the contradiction of a trial could not be derived again");
    return best;
  }

  #await(lemma: Lemma): void {
    const waiting: Waiting = { lemma, premises: [], unknown: 0 };
    for (const premise of lemma.premises) {
      const node = this.#graph.nodeOf[premise];
      if (node === NO_NODE || waiting.premises.includes(node)) continue;
      waiting.unknown = waiting.premises.push(node);
      this.#waitingFor[node] ??= [];
      this.#waitingFor[node].push(waiting);
    }
    if (waiting.unknown === 0) this.#apply(waiting);
  }

  #settleNext(): Fact | undefined {
    for (; this.#cost < this.#offers.length; this.#cost++, this.#next = 0) {
      const offers = this.#offers[this.#cost];
      while (offers !== undefined && this.#next < offers.length) {
        const fact = offers[this.#next++];
        if (this.#known[fact.statement] !== undefined) continue;
        this.#known[fact.statement] = fact;
        if (isTrue(fact.statement)) this.#followTrue(fact);
        else this.#followFalse(fact);
        return fact;
      }
    }
    return undefined;
  }

  #followTrue(fact: Fact): void {
    const { rivals, firstRival, firstPeerRival } = this.#graph;
    const node = fact.statement >> 1;
    const parents = [fact];
    const first = this.#links === "one-digit" ? firstPeerRival[node] : firstRival[node];
    for (let index = first; index < firstRival[node + 1]; index++) this.#offer(rivals[index] * 2, parents);
  }

  #followFalse(fact: Fact): void {
    const { units, firstUnit, members, firstMember } = this.#graph;
    const node = fact.statement >> 1;
    for (let index = firstUnit[node] + (this.#links === "one-digit" ? 1 : 0); index < firstUnit[node + 1]; index++) {
      const unit = units[index];
      const count = this.#graph.memberCount(unit);
      const left = count - ++this.#falseCounts[unit];
      if (left > 1 || count === 1 || (this.#links === "static" && count > 2)) continue;
      // Once all are false, each of them is the last.
      for (let member = firstMember[unit]; member < firstMember[unit + 1]; member++) {
        if (left === 0 || this.#known[members[member] * 2] === undefined) this.#offerLast(unit, members[member]);
      }
    }
    for (const waiting of this.#waitingFor[node] ?? []) if (--waiting.unknown === 0) this.#apply(waiting);
  }

  #offerLast(unit: Unit, last: Node): void {
    if (this.#known[last * 2 + 1] !== undefined) return;
    const { members, firstMember } = this.#graph;
    const parents: Fact[] = [];
    for (let member = firstMember[unit]; member < firstMember[unit + 1]; member++) {
      if (members[member] !== last) parents.push(this.#known[members[member] * 2] as Fact);
    }
    this.#offer(last * 2 + 1, parents, unit);
  }

  #apply({ lemma, premises }: Waiting): void {
    const parents = premises.map((node) => this.#known[node * 2] as Fact);
    for (const candidate of lemma.eliminate) this.#offer(this.#graph.nodeOf[candidate] * 2, parents, undefined, lemma);
  }

  #offer(statement: Statement, parents: readonly Fact[], unit?: Unit, lemma?: Lemma): void {
    if (this.#known[statement] !== undefined) return;
    const weight = lemma === undefined ? 1 : 1 + (lemma.size || PATTERN_WEIGHT);
    const cost = weight + (parents.length === 1 ? parents[0].cost : this.#costOf(parents));
    while (this.#offers.length <= cost) this.#offers.push(undefined);
    this.#offers[cost] ??= [];
    this.#offers[cost].push({ statement, parents, unit, lemma, weight, cost, walk: 0 });
  }

  #costOf(facts: readonly Fact[]): number {
    const walk = ++this.#walk;
    const unmet = facts.slice();
    let cost = 0;
    for (let fact = unmet.pop(); fact !== undefined; fact = unmet.pop()) {
      if (fact.walk === walk) continue;
      fact.walk = walk;
      cost += fact.weight;
      for (let index = 0; index < fact.parents.length; index++) unmet.push(fact.parents[index]);
    }
    return cost;
  }
}
