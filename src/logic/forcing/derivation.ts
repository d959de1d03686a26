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
  /** The weight of this fact and all that it rests on. */
  cost: number;
  /** The last walk that met it. */
  walk: number;
}

/** An inner pattern takes about as long to read as this many plain statements. */
export const PATTERN_WEIGHT = 3;

interface Waiting {
  readonly lemma: Lemma;
  readonly premises: readonly Node[];
  unknown: number;
}

export class Derivation {
  readonly #graph: Graph;
  readonly #links: Links;
  /** By statement: those whose cheapest derivation is settled. */
  readonly #known = new Map<Statement, Fact>();
  /** By cost: the derivations on offer. */
  readonly #offers: Fact[][] = [];
  #cost = 0;
  readonly #falseMembers = new Map<Unit, number>();
  readonly #waitingFor = new Map<Node, Waiting[]>();
  #walk = 0;

  constructor(graph: Graph, links: Links, lemmas: readonly Lemma[], assumption: Statement) {
    this.#graph = graph;
    this.#links = links;
    this.#offer({ statement: assumption, parents: [] });
    for (const lemma of lemmas) {
      const nodes = lemma.premises.map((premise) => graph.nodeOf[premise]).filter((node) => node !== NO_NODE);
      const premises = [...new Set(nodes)];
      const waiting = { lemma, premises, unknown: premises.length };
      if (premises.length === 0) this.#apply(waiting);
      for (const node of premises) {
        if (!this.#waitingFor.has(node)) this.#waitingFor.set(node, []);
        this.#waitingFor.get(node)?.push(waiting);
      }
    }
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
      const opposite = this.#known.get(fact.statement ^ 1);
      const cost = opposite ? this.#costOf([opposite, fact]) : bestCost;
      if (opposite && cost < bestCost) [best, bestCost] = [[opposite, fact], cost];
    }
    if (best === undefined) throw new Error("the contradiction of a trial could not be derived again");
    return best;
  }

  #settleNext(): Fact | undefined {
    for (; this.#cost < this.#offers.length; this.#cost++) {
      const offers = this.#offers[this.#cost] ?? [];
      for (let fact = offers.shift(); fact !== undefined; fact = offers.shift()) {
        if (this.#known.has(fact.statement)) continue;
        this.#known.set(fact.statement, fact);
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
    const first = this.#links === "one-digit" ? firstPeerRival[node] : firstRival[node];
    for (let index = first; index < firstRival[node + 1]; index++) {
      this.#offer({ statement: rivals[index] * 2, parents: [fact] });
    }
  }

  #followFalse(fact: Fact): void {
    const { units, firstUnit, members, firstMember } = this.#graph;
    const node = fact.statement >> 1;
    for (let index = firstUnit[node] + (this.#links === "one-digit" ? 1 : 0); index < firstUnit[node + 1]; index++) {
      const unit = units[index];
      const count = this.#graph.memberCount(unit);
      const falseCount = (this.#falseMembers.get(unit) ?? 0) + 1;
      this.#falseMembers.set(unit, falseCount);
      if (falseCount !== count - 1 || (this.#links === "static" && count > 2)) continue;
      const own = [...members.subarray(firstMember[unit], firstMember[unit + 1])];
      const last = own.find((member) => !this.#known.has(member * 2)) as Node;
      this.#offer({ statement: last * 2 + 1, parents: this.#falsehoodsOf(own), unit });
    }
    for (const waiting of this.#waitingFor.get(node) ?? []) if (--waiting.unknown === 0) this.#apply(waiting);
  }

  #apply({ lemma, premises }: Waiting): void {
    const parents = this.#falsehoodsOf(premises);
    for (const candidate of lemma.eliminate)
      this.#offer({ statement: this.#graph.nodeOf[candidate] * 2, parents, lemma });
  }

  #falsehoodsOf(nodes: readonly Node[]): Fact[] {
    return nodes.flatMap((node) => this.#known.get(node * 2) ?? []);
  }

  #offer({ statement, parents, unit, lemma }: Omit<Fact, "cost" | "walk">): void {
    if (this.#known.has(statement)) return;
    const fact: Fact = { statement, parents, unit, lemma, cost: 0, walk: 0 };
    fact.cost = weightOf(fact) + (parents.length === 1 ? parents[0].cost : this.#costOf(parents));
    this.#offers[fact.cost] ??= [];
    this.#offers[fact.cost].push(fact);
  }

  #costOf(facts: readonly Fact[]): number {
    const walk = ++this.#walk;
    const unmet = [...facts];
    let cost = 0;
    for (let fact = unmet.pop(); fact !== undefined; fact = unmet.pop()) {
      if (fact.walk === walk) continue;
      fact.walk = walk;
      cost += weightOf(fact);
      for (const parent of fact.parents) unmet.push(parent);
    }
    return cost;
  }
}

function weightOf({ lemma }: Fact): number {
  return lemma === undefined ? 1 : 1 + (lemma.size || PATTERN_WEIGHT);
}
