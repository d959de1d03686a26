/** The candidates of one position and the links between them, in flat arrays that are reused from search to search. */

import type { Geometry, House } from "../../board/geometry.ts";
import type { Board } from "../board.ts";
import { type Candidate, lowestBit } from "../layout.ts";

/** A live candidate's number in a graph: they are counted from 0, by cell and then by digit. */
export type Node = number;

/** That a node is true (`node * 2 + 1`) or false (`node * 2`). So `statement ^ 1` is its opposite. */
export type Statement = number;

/** The same of a `Candidate`, which means the same in every graph. */
export type Claim = number;

/** Candidates of which exactly one is true: a cell, or `cellCount + house.index * size + digit - 1` for a digit's places. */
export type Unit = number;

export const NO_NODE = -1;

export const isTrue = (statement: Statement | Claim): boolean => (statement & 1) === 1;

/** A unit's tally is `ONE` for each member plus the sum of their nodes, so the last member can be read off. */
export const TALLY_SHIFT = 20;
export const ONE = 1 << TALLY_SHIFT;

/** The house of a unit, or undefined for a cell. */
export function houseOf({ cellCount, houses, size }: Geometry, unit: Unit): House | undefined {
  return unit < cellCount ? undefined : houses[Math.floor((unit - cellCount) / size)];
}

/** Each list `xs` is flat: the part for item `i` runs from `firstX[i]` up to `firstX[i + 1]`. */
export class Graph {
  readonly geometry: Geometry;
  nodeCount = 0;
  readonly candidates: Int32Array;
  readonly cells: Int32Array;
  /** For each `Candidate`, its node or `NO_NODE`. */
  readonly nodeOf: Int32Array;

  /** The nodes that are false if a node is true: those of its cell, then from `firstPeerRival` those of its peers. */
  readonly rivals: Int32Array;
  readonly firstRival: Int32Array;
  readonly firstPeerRival: Int32Array;

  /** A node's cell, then its houses. */
  readonly units: Int32Array;
  readonly firstUnit: Int32Array;

  readonly members: Int32Array;
  readonly firstMember: Int32Array;
  readonly tallies: Int32Array;

  constructor(geometry: Geometry) {
    const { size, cellCount, houses, peers } = geometry;
    const mostNodes = cellCount * size;
    const unitCount = cellCount + houses.length * size;
    this.geometry = geometry;
    this.candidates = new Int32Array(mostNodes);
    this.cells = new Int32Array(mostNodes);
    this.nodeOf = new Int32Array(mostNodes);
    this.rivals = new Int32Array(size * peers.reduce((count, own) => count + own.length + size, 0));
    this.firstRival = new Int32Array(mostNodes + 1);
    this.firstPeerRival = new Int32Array(mostNodes);
    this.units = new Int32Array(unitCount * size);
    this.firstUnit = new Int32Array(mostNodes + 1);
    this.members = new Int32Array(unitCount * size);
    this.firstMember = new Int32Array(unitCount + 1);
    this.tallies = new Int32Array(unitCount);
  }

  load(board: Board): void {
    this.#loadNodes(board);
    this.#loadRivals(board);
    this.#loadUnits(board);
  }

  memberCount(unit: Unit): number {
    return this.tallies[unit] >> TALLY_SHIFT;
  }

  claimOf(statement: Statement): Claim {
    return this.candidates[statement >> 1] * 2 + (statement & 1);
  }

  statementOf(claim: Claim): Statement {
    return this.nodeOf[claim >> 1] * 2 + (claim & 1);
  }

  /** Adds the candidates that a unit would have on an empty grid, and has lost. */
  addLosses(unit: Unit, losses: Candidate[]): void {
    const { size, cellCount } = this.geometry;
    const house = houseOf(this.geometry, unit);
    for (let index = 0; index < size; index++) {
      const candidate = house ? house.cells[index] * size + ((unit - cellCount) % size) : unit * size + index;
      if (this.nodeOf[candidate] === NO_NODE) losses.push(candidate);
    }
  }

  #loadNodes({ candidates, size }: Board): void {
    let count = 0;
    this.nodeOf.fill(NO_NODE);
    for (let cell = 0; cell < candidates.length; cell++) {
      for (let digits = candidates[cell]; digits !== 0; digits &= digits - 1) {
        const candidate = cell * size + lowestBit(digits);
        this.nodeOf[candidate] = count;
        this.candidates[count] = candidate;
        this.cells[count++] = cell;
      }
    }
    this.nodeCount = count;
  }

  #loadRivals({ layout, size }: Board): void {
    const { nodeCount, nodeOf, cells, rivals } = this;
    let count = 0;
    let firstOfCell = 0;
    for (let node = 0; node < nodeCount; node++) {
      const cell = cells[node];
      if (cells[firstOfCell] !== cell) firstOfCell = node;
      for (let mate = firstOfCell; mate < nodeCount && cells[mate] === cell; mate++) {
        if (mate !== node) rivals[count++] = mate;
      }
      this.firstPeerRival[node] = count;
      const peers = layout.peersOf[cell];
      const digitIndex = this.candidates[node] - cell * size;
      for (let index = 0; index < peers.length; index++) {
        const rival = nodeOf[peers[index] * size + digitIndex];
        // Written always and kept only if it is a node: a branch here would be mispredicted half the time.
        rivals[count] = rival;
        count += ~rival >>> 31;
      }
      this.firstRival[node + 1] = count;
    }
  }

  #loadUnits({ layout, size }: Board): void {
    const { nodeCount, units, firstUnit, members, firstMember, tallies } = this;
    const { firstSlot, slotHouse } = layout;
    const { cellCount } = this.geometry;
    tallies.fill(0);
    let count = 0;
    for (let node = 0; node < nodeCount; node++) {
      const cell = this.cells[node];
      const inFirstHouse = cellCount + this.candidates[node] - cell * size;
      units[count++] = cell;
      tallies[cell] += ONE + node;
      for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
        const unit = inFirstHouse + slotHouse[slot] * size;
        units[count++] = unit;
        tallies[unit] += ONE + node;
      }
      firstUnit[node + 1] = count;
    }
    // Each unit's part is filled from its end, which leaves `firstMember` at its start.
    let end = 0;
    for (let unit = 0; unit < tallies.length; unit++) {
      end += tallies[unit] >> TALLY_SHIFT;
      firstMember[unit] = end;
    }
    firstMember[tallies.length] = end;
    for (let node = nodeCount - 1; node >= 0; node--) {
      for (let index = firstUnit[node]; index < firstUnit[node + 1]; index++)
        members[--firstMember[units[index]]] = node;
    }
  }
}
