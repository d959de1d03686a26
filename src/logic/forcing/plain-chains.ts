/**
 * Chains and cycles that never branch. A chain leads from an assumption to its opposite, which is therefore so.
 * A cycle leads from a true candidate back to itself. Then either all its true statements hold or all its false ones
 * fail, so a candidate that sees one of each is false.
 */

import type { Grid } from "../../board/digits.ts";
import type { Board } from "../board.ts";
import type { Candidate } from "../layout.ts";
import type { Technique } from "../technique-names.ts";
import { type Argument, withClaim } from "./argument.ts";
import type { SearchOptions } from "./forcing-chains.ts";
import type { Graph, Node, Statement, Unit } from "./graph.ts";
import type { Hops, Pass } from "./hops.ts";
import { type Contender, chainValue, Shortlist } from "./shortlist.ts";
import { withWorkspace } from "./workspace.ts";

interface Kind {
  readonly technique: Technique;
  readonly base: number;
}

interface ChainPass extends Pass {
  readonly cycle: Kind;
  readonly chain?: Kind;
}

/** By one digit, by cells with two candidates, and by both. An earlier pass wins a tie. */
const PASSES: readonly ChainPass[] = [
  {
    inCells: false,
    inHouses: true,
    cycle: { technique: "x-cycle", base: 6.5 },
    chain: { technique: "x-chain", base: 6.6 },
  },
  { inCells: true, inHouses: false, cycle: { technique: "aic-loop", base: 6.5 } },
  { inCells: true, inHouses: true, cycle: { technique: "aic-loop", base: 7 }, chain: { technique: "aic", base: 7 } },
];

interface Found extends Contender {
  readonly technique: Technique;
  readonly conclusions: readonly Statement[];
  /** Those that gave a true statement. */
  readonly units: readonly Unit[];
  readonly fingerprint: number;
}

/** The best chain or cycle for each conclusion, best first. */
export function plainChains(board: Board, { slack, solution }: SearchOptions): Argument[] {
  return withWorkspace(board, ({ graph, hops }) => {
    const search = new Search(board, graph, hops, new Shortlist(slack), solution);
    for (const pass of PASSES) if (!board.isOutOfTime()) search.run(pass);
    return search.shortlist.winners().map((found) => argumentOf(graph, found));
  });
}

function argumentOf(graph: Graph, { technique, value, size, fingerprint, ...found }: Found): Argument {
  const conclusions = found.conclusions.map((conclusion) => graph.claimOf(conclusion));
  const premises: Candidate[] = [];
  for (const unit of found.units) graph.addLosses(unit, premises);
  const assumptions = [conclusions[0] ^ 1];
  const [links, split] = ["static", "contradiction"] as const;
  return { technique, value, size, conclusions, links, split, assumptions, lemmas: [], premises, fingerprint };
}

const NO_HOP = -1;

class Search {
  readonly shortlist: Shortlist<Found>;
  readonly #board: Board;
  readonly #graph: Graph;
  readonly #hops: Hops;
  readonly #solution: Grid | undefined;
  #pass = PASSES[0];
  #cycleLimit = 0;
  #chainLimit = 0;

  /** The true nodes in the order found, and for each node: its statement's place in the chain, and how it came. */
  readonly #queue: Int32Array;
  readonly #depths: Int32Array;
  readonly #before: Int32Array;
  readonly #hopTo: Int32Array;
  /** A node is in each of these sets if it holds the stamp that the set was last given. */
  readonly #reached: Int32Array;
  readonly #seesStart: Int32Array;
  readonly #seesTruth: Int32Array;
  #stamp = 0;

  constructor(board: Board, graph: Graph, hops: Hops, shortlist: Shortlist<Found>, solution: Grid | undefined) {
    this.#board = board;
    this.#graph = graph;
    this.#hops = hops;
    this.shortlist = shortlist;
    this.#solution = solution;
    const { nodeCount } = graph;
    const buffer = new Int32Array(7 * nodeCount);
    const part = (index: number): Int32Array => buffer.subarray(index * nodeCount, (index + 1) * nodeCount);
    this.#queue = part(0);
    this.#depths = part(1);
    this.#before = part(2);
    this.#hopTo = part(3);
    this.#reached = part(4);
    this.#seesStart = part(5);
    this.#seesTruth = part(6);
  }

  run(pass: ChainPass): void {
    this.#pass = pass;
    this.#setLimits();
    if (this.#cycleLimit === 0) return;
    this.#hops.load(pass);
    const board = this.#board;
    const { firstPartner } = this.#hops;
    for (let node = 0; node < this.#graph.nodeCount; node++) {
      const candidate = this.#graph.candidates[node];
      const answer = this.#solution?.[board.cellOf(candidate)];
      const hasPartner = firstPartner[node + 1] > firstPartner[node];
      const mayBeFalse = answer !== board.digitOf(candidate);
      this.#fromTrue(node, hasPartner, mayBeFalse);
      if (hasPartner && (answer === undefined || !mayBeFalse)) this.#fromFalse(node);
    }
  }

  #setLimits(): void {
    const { cycle, chain } = this.#pass;
    this.#cycleLimit = this.shortlist.limit(cycle.base, false);
    this.#chainLimit = chain ? this.shortlist.limit(chain.base, false) : 0;
  }

  /** One search finds both the cycles through `start` and the chain that shows it false. */
  #fromTrue(start: Node, wantsCycles: boolean, wantsChain: boolean): void {
    const { rivals, firstRival } = this.#graph;
    const { firstHop, targets } = this.#hops;
    const queue = this.#queue;
    const depths = this.#depths;
    const reached = this.#reached;
    const stamp = ++this.#stamp;
    let chainLimit = wantsChain ? this.#chainLimit : 0;
    let chainEnd: Node | undefined;
    if (chainLimit > 0) {
      for (let index = firstRival[start]; index < firstRival[start + 1]; index++)
        this.#seesStart[rivals[index]] = stamp;
    }
    this.#reach(start, start, NO_HOP, 1, stamp);
    queue[0] = start;
    for (let next = 0, count = 1; next < count; next++) {
      const node = queue[next];
      const depth = depths[node];
      const limit = Math.max(wantsCycles ? this.#cycleLimit : 0, chainLimit - 2);
      if (depth + 1 > limit) break;
      for (let hop = firstHop[node]; hop < firstHop[node + 1]; hop++) {
        const target = targets[hop];
        if (reached[target] === stamp) {
          if (target === start && depth + 1 <= this.#cycleLimit) this.#tryCycle(node, hop);
          continue;
        }
        this.#reach(target, node, hop, depth + 2, stamp);
        queue[count++] = target;
        if (this.#seesStart[target] === stamp && depth + 3 <= chainLimit) {
          chainEnd = target;
          chainLimit = 0;
        }
      }
    }
    if (chainEnd !== undefined) this.#offerChain(start * 2, chainEnd, depths[chainEnd] + 1, []);
  }

  #fromFalse(start: Node): void {
    const { firstHop, targets, firstPartner, partners, partnerUnits } = this.#hops;
    const queue = this.#queue;
    const stamp = ++this.#stamp;
    let count = 0;
    for (let link = firstPartner[start]; link < firstPartner[start + 1]; link++) {
      this.#reach(partners[link], link, NO_HOP, 2, stamp);
      queue[count++] = partners[link];
    }
    for (let next = 0; next < count; next++) {
      const node = queue[next];
      const depth = this.#depths[node] + 2;
      if (depth > this.#chainLimit) return;
      for (let hop = firstHop[node]; hop < firstHop[node + 1]; hop++) {
        const target = targets[hop];
        if (this.#reached[target] === stamp) continue;
        this.#reach(target, node, hop, depth, stamp);
        queue[count++] = target;
        if (target !== start) continue;
        const first = this.#pathTo(start).at(-1) as Node;
        this.#offerChain(start * 2 + 1, start, depth, [partnerUnits[this.#before[first]]]);
        return;
      }
    }
  }

  /** A node that no hop leads to has, in place of the node before, the link from the false start. */
  #reach(node: Node, before: Node, hop: number, depth: number, stamp: number): void {
    this.#reached[node] = stamp;
    this.#before[node] = before;
    this.#hopTo[node] = hop;
    this.#depths[node] = depth;
  }

  /** The true nodes of the chain that ends in `end`, from there backwards. */
  #pathTo(end: Node): Node[] {
    const path = [end];
    for (let node = end; this.#hopTo[node] !== NO_HOP; node = this.#before[node]) path.push(this.#before[node]);
    return path;
  }

  #offerChain(conclusion: Statement, end: Node, size: number, units: Unit[]): void {
    const path = this.#pathTo(end);
    const hops = path.slice(0, -1).map((node) => this.#hopTo[node]);
    this.#offer(this.#pass.chain as Kind, size, [conclusion], hops, units);
  }

  /** `closing` is a hop from `end` back to the start. */
  #tryCycle(end: Node, closing: number): void {
    const { rivals, firstPeerRival, firstRival, cells } = this.#graph;
    const { through } = this.#hops;
    const before = this.#before;
    const hopTo = this.#hopTo;
    for (let node = end; hopTo[node] !== NO_HOP; node = before[node]) {
      if (through[hopTo[node]] === through[closing]) return;
    }
    const truths = this.#pathTo(end);
    const hops = truths.map((node) => (hopTo[node] === NO_HOP ? closing : hopTo[node]));
    const stamp = ++this.#stamp;
    for (const node of truths) {
      for (let index = firstPeerRival[node]; index < firstRival[node + 1]; index++)
        this.#seesTruth[rivals[index]] = stamp;
    }
    const conclusions: Statement[] = [];
    for (const hop of hops) {
      for (let index = firstPeerRival[through[hop]]; index < firstRival[through[hop] + 1]; index++) {
        const rival = rivals[index];
        if (this.#seesTruth[rival] !== stamp) continue;
        this.#seesTruth[rival] = 0;
        const cell = cells[rival];
        const isInside = truths.some((node, place) => cells[node] === cell || cells[through[hops[place]]] === cell);
        if (!isInside) conclusions.push(rival * 2);
      }
    }
    if (conclusions.length > 0) this.#offer(this.#pass.cycle, 2 * truths.length, conclusions, hops, []);
  }

  #offer({ technique, base }: Kind, size: number, conclusions: Statement[], hops: number[], units: Unit[]): void {
    const { targets, links, partnerUnits } = this.#hops;
    let fingerprint = withClaim(0, this.#graph.claimOf(conclusions[0]));
    for (const hop of hops) {
      units.push(partnerUnits[links[hop]]);
      fingerprint = withClaim(fingerprint, this.#graph.claimOf(targets[hop] * 2 + 1));
    }
    const kind = PASSES.indexOf(this.#pass);
    const value = chainValue(base, size);
    this.shortlist.offer({ technique, value, size, kind, conclusions, units, fingerprint }, conclusions);
    this.#setLimits();
  }
}
