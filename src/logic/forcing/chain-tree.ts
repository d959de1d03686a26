/** A breadth-first search over hops: the nodes that an assumption makes true, each by its first derivation. */

import type { Graph, Node } from "./graph.ts";
import type { Hops } from "./hops.ts";

export const NO_HOP = -1;

export class ChainTree {
  /** For each node reached: its statement's place in the chain, counted from 1. */
  readonly depths: Int32Array;
  /** The hop that led to it, and the node that the hop came from. */
  readonly hopTo: Int32Array;
  readonly before: Int32Array;
  /** The hops that led back to a true assumption, in the order met, and the nodes that they came from. */
  readonly returns: number[] = [];
  readonly returnsFrom: Node[] = [];
  returnCount = 0;

  readonly #graph: Graph;
  readonly #hops: Hops;
  readonly #queue: Int32Array;
  #count = 0;
  /** A node is in each of these sets if it holds the current search's stamp. */
  readonly #reached: Int32Array;
  readonly #goals: Int32Array;
  #stamp = 0;

  constructor(graph: Graph, hops: Hops) {
    const mostNodes = graph.nodeOf.length;
    this.#graph = graph;
    this.#hops = hops;
    this.depths = new Int32Array(mostNodes);
    this.hopTo = new Int32Array(mostNodes);
    this.before = new Int32Array(mostNodes);
    this.#queue = new Int32Array(mostNodes);
    this.#reached = new Int32Array(mostNodes);
    this.#goals = new Int32Array(mostNodes);
  }

  /** Starts the stamps afresh, so that they never run out. */
  begin(): void {
    this.#reached.fill(0, 0, this.#graph.nodeCount);
    this.#goals.fill(0, 0, this.#graph.nodeCount);
    this.#stamp = 0;
  }

  /**
   * Assumes `start` true. Gives the first rival of it that ends a chain of up to `chainLimit` statements, and lists the
   * returns that close a cycle of up to `cycleLimit`.
   */
  growFromTrue(start: Node, chainLimit: number, cycleLimit: number): Node | undefined {
    const { rivals, firstRival } = this.#graph;
    this.#clear();
    for (let index = firstRival[start]; index < firstRival[start + 1]; index++)
      this.#goals[rivals[index]] = this.#stamp;
    this.#reach(start, start, NO_HOP, 1);
    return this.#grow(start, chainLimit - 1, cycleLimit - 1);
  }

  /** Assumes `start` false, and says whether a chain of up to `chainLimit` statements makes it true. */
  growFromFalse(start: Node, chainLimit: number): boolean {
    const { firstPartner, partners } = this.#hops;
    this.#clear();
    this.#goals[start] = this.#stamp;
    for (let link = firstPartner[start]; link < firstPartner[start + 1]; link++) {
      this.#reach(partners[link], start, NO_HOP, 2);
    }
    return this.#grow(start, chainLimit, 0) !== undefined;
  }

  /** The true nodes of the chain that ends in `end`, from there backwards. */
  pathTo(end: Node): Node[] {
    const path = [end];
    for (let node = end; this.hopTo[node] !== NO_HOP; node = this.before[node]) path.push(this.before[node]);
    return path;
  }

  #clear(): void {
    this.#stamp++;
    this.#count = 0;
    this.returnCount = 0;
  }

  /** Looks for a goal down to the depth `deepestGoal`, and for hops back to `start` from down to `deepestReturn`. */
  #grow(start: Node, deepestGoal: number, deepestReturn: number): Node | undefined {
    const { firstHop, targets } = this.#hops;
    const reached = this.#reached;
    const stamp = this.#stamp;
    let goal: Node | undefined;
    let deepest = Math.max(deepestGoal, deepestReturn);
    for (let next = 0; next < this.#count; next++) {
      const node = this.#queue[next];
      const depth = this.depths[node];
      const goesOn = depth + 2 <= deepest;
      if (!goesOn && depth > deepestReturn) break;
      for (let hop = firstHop[node], end = firstHop[node + 1]; hop < end; hop++) {
        const target = targets[hop];
        if (target === start && depth <= deepestReturn) {
          this.returns[this.returnCount] = hop;
          this.returnsFrom[this.returnCount++] = node;
        } else if (goesOn && reached[target] !== stamp) {
          this.#reach(target, node, hop, depth + 2);
          if (goal !== undefined || this.#goals[target] !== stamp || depth + 2 > deepestGoal) continue;
          goal = target;
          deepest = deepestReturn;
        }
      }
    }
    return goal;
  }

  #reach(node: Node, before: Node, hop: number, depth: number): void {
    this.#reached[node] = this.#stamp;
    this.before[node] = before;
    this.hopTo[node] = hop;
    this.depths[node] = depth;
    this.#queue[this.#count++] = node;
  }
}
