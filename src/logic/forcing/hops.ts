/**
 * Plain chains move in hops: one node is true, so a rival is false, so the only other member of one of the rival's
 * units is true. This lists the hops of a graph.
 */

import { type Graph, type Node, ONE, TALLY_SHIFT } from "./graph.ts";
import { grown } from "./trials.ts";

/** The links that a chain may use. */
export interface Pass {
  /** Between the candidates of one cell. */
  readonly inCells: boolean;
  /** From a false candidate to the only other place of its digit in a house. */
  readonly inHouses: boolean;
}

export class Hops {
  /** The nodes that are true if a node is false, each with the first unit that says so. */
  readonly partners: Int32Array;
  readonly partnerUnits: Int32Array;
  readonly firstPartner: Int32Array;

  /** For each hop from a node: the rival that it goes through, and which of all `partners` it lands on. */
  through = new Int32Array(0);
  links = new Int32Array(0);
  targets = new Int32Array(0);
  readonly firstHop: Int32Array;

  readonly #graph: Graph;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.partners = new Int32Array(graph.units.length);
    this.partnerUnits = new Int32Array(graph.units.length);
    this.firstPartner = new Int32Array(graph.firstUnit.length);
    this.firstHop = new Int32Array(graph.firstUnit.length);
  }

  /** No hop lands on a node without partners, so hops from there are needed only to begin a chain. */
  load(pass: Pass, fromEveryNode: boolean): void {
    const { nodeCount, rivals, firstRival, firstPeerRival } = this.#graph;
    const { partners, firstPartner } = this;
    this.#loadPartners(pass);
    let count = 0;
    for (let node = 0; node < nodeCount; node++) {
      // No node has more hops than there are partners.
      if (count + firstPartner[nodeCount] > this.targets.length) this.#grow(2 * (count + firstPartner[nodeCount]));
      const { through, links, targets } = this;
      const end = fromEveryNode || firstPartner[node + 1] > firstPartner[node] ? firstRival[node + 1] : 0;
      for (let index = pass.inCells ? firstRival[node] : firstPeerRival[node]; index < end; index++) {
        const rival = rivals[index];
        for (let link = firstPartner[rival]; link < firstPartner[rival + 1]; link++) {
          if (partners[link] === node) continue;
          through[count] = rival;
          links[count] = link;
          targets[count++] = partners[link];
        }
      }
      this.firstHop[node + 1] = count;
    }
  }

  #loadPartners({ inCells, inHouses }: Pass): void {
    const { nodeCount, units, firstUnit, tallies } = this.#graph;
    const { partners, partnerUnits, firstPartner } = this;
    let count = 0;
    for (let node = 0; node < nodeCount; node++) {
      const end = inHouses ? firstUnit[node + 1] : firstUnit[node] + 1;
      for (let index = firstUnit[node] + (inCells ? 0 : 1); index < end; index++) {
        const tally = tallies[units[index]];
        if (tally >> TALLY_SHIFT !== 2) continue;
        const partner: Node = tally - 2 * ONE - node;
        let earlier = firstPartner[node];
        while (earlier < count && partners[earlier] !== partner) earlier++;
        if (earlier < count) continue;
        partnerUnits[count] = units[index];
        partners[count++] = partner;
      }
      firstPartner[node + 1] = count;
    }
  }

  #grow(length: number): void {
    this.through = grown(this.through, length);
    this.links = grown(this.links, length);
    this.targets = grown(this.targets, length);
  }
}
