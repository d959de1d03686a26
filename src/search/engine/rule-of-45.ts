/**
 * The rule of 45. Every house has the same total, so a union of houses has a known total too. A cage that it touches
 * stands in that total either by its cells inside (innies), or by its sum less its cells outside (outies), whichever
 * are fewer. Where few cells remain, they make an equation that no single cage shows.
 */

import { arePeers, type Geometry, type House } from "../../board/geometry.ts";
import type { Cell } from "../../board/names.ts";

/** The first `added` cells, less the others, come to `total`. The cells come in groups, within which all differ. */
export interface Sum {
  readonly cells: Int32Array;
  readonly added: number;
  readonly groupEnds: Int32Array;
  readonly total: number;
}

const MOST_CELLS = 8;
const EQUATIONS_PER_DIGIT = 3;

export function cageSum(cells: readonly Cell[], total: number): Sum {
  return { cells: new Int32Array(cells), added: cells.length, groupEnds: Int32Array.of(cells.length), total };
}

/** The shortest equations found. */
export function ruleOf45(geometry: Geometry, cages: readonly Sum[]): Sum[] {
  const sums = new Map<string, Sum>();
  for (const { houses } of tidyUnions(geometry, cages).sort((a, b) => a.cellCount - b.cellCount)) {
    if (sums.size >= EQUATIONS_PER_DIGIT * geometry.size) break;
    const [innies, outies, total] = inniesAndOuties(geometry, cages, houses);
    // A union and the rest of the grid give the same equation, with the sides exchanged.
    const isTurned = innies.length === 0 || outies[0] < innies[0];
    const [added, taken, difference] = isTurned ? [outies, innies, -total] : [innies, outies, total];
    const key = `${added}-${taken}=${difference}`;
    if (sums.has(key) || (added.length === 0 && total === 0)) continue;
    const groups = [...groupsOfPeers(geometry, added), ...groupsOfPeers(geometry, taken)];
    const groupEnds = new Int32Array(groups.map((group) => group.length));
    for (let group = 1; group < groups.length; group++) groupEnds[group] += groupEnds[group - 1];
    sums.set(key, { cells: new Int32Array(groups.flat()), added: added.length, groupEnds, total: difference });
  }
  return [...sums.values()];
}

interface Union {
  readonly houses: readonly House[];
  /** Its innies and outies. */
  readonly cellCount: number;
}

/** From each house, unions grow by houses of its kind: in order, and by whichever leaves the fewest cells. */
function tidyUnions(geometry: Geometry, cages: readonly Sum[]): Union[] {
  const shares = geometry.houses.map(() => new Int32Array(cages.length));
  const uncaged = geometry.houses.map(() => geometry.size);
  cages.forEach(({ cells }, cage) => {
    for (const cell of cells) {
      for (const { index } of geometry.housesOf[cell]) {
        shares[index][cage]++;
        uncaged[index]--;
      }
    }
  });
  const lengths = cages.map((cage) => cage.cells.length);
  const inside = new Int32Array(cages.length);
  const countWith = ({ index }: House): number => {
    let count = uncaged[index];
    for (let cage = 0; cage < inside.length; cage++) {
      const innies = inside[cage] + shares[index][cage];
      count += Math.min(innies, lengths[cage] - innies);
    }
    return count;
  };

  const unions: Union[] = [];
  for (const first of geometry.houses) {
    const isLine = first.kind === "row" || first.kind === "column";
    const mayOverlap = first.kind === "diagonal" || first.kind === "house";
    const others = geometry.houses.filter(
      ({ kind, index }) => kind === first.kind && !mayOverlap && (isLine ? index > first.index : index !== first.index),
    );
    const houses: House[] = [];
    inside.fill(0);
    for (let next = first, loose = 0; next !== undefined; ) {
      houses.push(next);
      const cellCount = loose + countWith(next);
      if (cellCount <= MOST_CELLS) unions.push({ houses: [...houses], cellCount });
      loose += uncaged[next.index];
      for (let cage = 0; cage < inside.length; cage++) inside[cage] += shares[next.index][cage];
      const counts = isLine ? [0] : others.map(countWith);
      [next] = others.splice(counts.indexOf(Math.min(...counts)), 1);
    }
  }
  return unions;
}

/** In reading order, and with what the innies less the outies come to. */
function inniesAndOuties(
  { size, cellCount }: Geometry,
  cages: readonly Sum[],
  houses: readonly House[],
): [Cell[], Cell[], number] {
  const signs = new Int8Array(cellCount);
  for (const house of houses) for (const cell of house.cells) signs[cell] = 1;
  let total = (houses.length * size * (size + 1)) / 2;
  for (const cage of cages) {
    const { cells } = cage;
    let inside = 0;
    for (let at = 0; at < cells.length; at++) inside += signs[cells[at]];
    // A cage cut in half is settled by its first cell, so that the rest of the grid settles it the other way.
    if (2 * inside + signs[cells[0]] <= cells.length) continue;
    total -= cage.total;
    for (let at = 0; at < cells.length; at++) signs[cells[at]]--;
  }
  const [innies, outies]: Cell[][] = [[], []];
  for (let cell = 0; cell < cellCount; cell++) if (signs[cell] !== 0) (signs[cell] > 0 ? innies : outies).push(cell);
  return [innies, outies, total];
}

/** Large groups first, since they bound a sum most tightly. */
function groupsOfPeers(geometry: Geometry, cells: readonly Cell[]): Cell[][] {
  if (cells.length === 0) return [];
  let largest: Cell[] = [];
  for (const seed of cells) {
    const group = [seed];
    for (const cell of cells) if (group.every((member) => arePeers(geometry, member, cell))) group.push(cell);
    if (group.length > largest.length) largest = group;
  }
  const rest = cells.filter((cell) => !largest.includes(cell));
  return [largest, ...groupsOfPeers(geometry, rest)];
}
