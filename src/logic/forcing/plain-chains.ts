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
import { type ChainTree, NO_HOP } from "./chain-tree.ts";
import type { SearchOptions } from "./forcing-chains.ts";
import type { Graph, Node, Statement, Unit } from "./graph.ts";
import type { Hops, Pass } from "./hops.ts";
import { type Contender, chainValue, Shortlist } from "./shortlist.ts";
import { type Workspace, withWorkspace } from "./workspace.ts";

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
export function plainChains(board: Board, options: SearchOptions): Argument[] {
  return withWorkspace(board, (workspace) => {
    const search = new Search(board, workspace, options);
    for (const pass of PASSES) if (!board.isOutOfTime()) search.run(pass);
    return search.shortlist.winners().map((found) => argumentOf(workspace.graph, found));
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

class Search {
  readonly shortlist: Shortlist<Found>;
  readonly #board: Board;
  readonly #graph: Graph;
  readonly #hops: Hops;
  readonly #tree: ChainTree;
  readonly #solution: Grid | undefined;
  #pass = PASSES[0];
  #cycleLimit = 0;
  #chainLimit = 0;
  /** For each node, the last cycle with a true statement that it sees. For each cell, the last cycle through it. */
  readonly #seesTruthOf: number[];
  readonly #cycleThrough: number[];
  #cycle = 0;

  constructor(board: Board, { graph, hops, tree }: Workspace, { slack, solution }: SearchOptions) {
    this.shortlist = new Shortlist(slack);
    this.#board = board;
    this.#graph = graph;
    this.#hops = hops;
    this.#tree = tree;
    this.#solution = solution;
    this.#seesTruthOf = new Array<number>(graph.nodeCount).fill(0);
    this.#cycleThrough = new Array<number>(board.candidates.length).fill(0);
    tree.begin();
  }

  run(pass: ChainPass): void {
    this.#pass = pass;
    this.#setLimits();
    if (this.#cycleLimit === 0) return;
    this.#hops.load(pass, pass.chain !== undefined);
    const { firstPartner } = this.#hops;
    const { nodeCount, candidates, cells } = this.#graph;
    const solution = this.#solution;
    for (let node = 0; node < nodeCount; node++) {
      const isInSolution = solution && this.#board.candidate(cells[node], solution[cells[node]]) === candidates[node];
      const hasPartner = firstPartner[node + 1] > firstPartner[node];
      this.#tryTrue(node, isInSolution === true ? 0 : this.#chainLimit, hasPartner ? this.#cycleLimit : 0);
      if (hasPartner && isInSolution !== false) this.#tryFalse(node);
    }
  }

  /** A later chain of the same size never wins: its pass is no earlier. */
  #setLimits(): void {
    const { cycle, chain } = this.#pass;
    this.#cycleLimit = this.shortlist.limit(cycle.base, false);
    this.#chainLimit = chain ? this.shortlist.limit(chain.base, false) : 0;
  }

  #tryTrue(start: Node, chainLimit: number, cycleLimit: number): void {
    if (chainLimit === 0 && cycleLimit === 0) return;
    const tree = this.#tree;
    const end = tree.growFromTrue(start, chainLimit, cycleLimit);
    for (let index = 0; index < tree.returnCount; index++) this.#tryCycle(tree.returnsFrom[index], tree.returns[index]);
    if (end !== undefined) this.#offer(this.#pass.chain as Kind, tree.depths[end] + 1, [start * 2], end, []);
  }

  #tryFalse(start: Node): void {
    const tree = this.#tree;
    if (this.#chainLimit === 0 || !tree.growFromFalse(start, this.#chainLimit)) return;
    const { partners, firstPartner } = this.#hops;
    const firstLink = partners.indexOf(tree.pathTo(start).at(-1) as Node, firstPartner[start]);
    this.#offer(this.#pass.chain as Kind, tree.depths[start], [start * 2 + 1], start, [firstLink]);
  }

  /** `closing` is a hop from `end` back to the start. */
  #tryCycle(end: Node, closing: number): void {
    const { rivals, firstPeerRival, firstRival, cells } = this.#graph;
    const { through, links } = this.#hops;
    const { before, hopTo, depths } = this.#tree;
    const seesTruthOf = this.#seesTruthOf;
    const cycleThrough = this.#cycleThrough;
    if (depths[end] + 1 > this.#cycleLimit) return;
    for (let node = end; hopTo[node] !== NO_HOP; node = before[node]) {
      if (through[hopTo[node]] === through[closing]) return;
    }
    // Both walks go backwards, and meet each true node with the hop that leaves it.
    const cycle = ++this.#cycle;
    for (let node = end, hop = closing; hop !== NO_HOP; hop = hopTo[node], node = before[node]) {
      cycleThrough[cells[node]] = cycle;
      cycleThrough[cells[through[hop]]] = cycle;
      for (let index = firstPeerRival[node]; index < firstRival[node + 1]; index++) seesTruthOf[rivals[index]] = cycle;
    }
    let conclusions: Statement[] | undefined;
    for (let node = end, hop = closing; hop !== NO_HOP; hop = hopTo[node], node = before[node]) {
      for (let index = firstPeerRival[through[hop]]; index < firstRival[through[hop] + 1]; index++) {
        const rival = rivals[index];
        if (seesTruthOf[rival] !== cycle || cycleThrough[cells[rival]] === cycle) continue;
        seesTruthOf[rival] = 0;
        conclusions ??= [];
        conclusions.push(rival * 2);
      }
    }
    if (conclusions) this.#offer(this.#pass.cycle, depths[end] + 1, conclusions, end, [links[closing]]);
  }

  /** The chain runs through the tree to `end`, and has `moreLinks` besides. */
  #offer({ technique, base }: Kind, size: number, conclusions: Statement[], end: Node, moreLinks: number[]): void {
    const { links, partners, partnerUnits } = this.#hops;
    const { before, hopTo } = this.#tree;
    const used = moreLinks;
    for (let node = end; hopTo[node] !== NO_HOP; node = before[node]) used.push(links[hopTo[node]]);
    let fingerprint = withClaim(0, this.#graph.claimOf(conclusions[0]));
    for (const link of used) fingerprint = withClaim(fingerprint, this.#graph.claimOf(partners[link] * 2 + 1));
    const units = used.map((link) => partnerUnits[link]);
    const kind = PASSES.indexOf(this.#pass);
    const value = chainValue(base, size);
    this.shortlist.offer({ technique, value, size, kind, conclusions, units, fingerprint }, conclusions);
    this.#setLimits();
  }
}
