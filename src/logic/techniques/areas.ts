/** The groups of houses that a person looks at as one area, for innies and outies and for leftovers. */

import type { Geometry, House } from "../../board/geometry.ts";

/** Every run of neighbouring rows or columns short of the whole grid, shortest first. */
export function runsOfLines({ size, houses }: Geometry): House[][] {
  const runs: House[][] = [];
  for (let length = 1; length < size; length++) {
    for (const first of [0, size]) {
      for (let start = first; start + length <= first + size; start++) runs.push(houses.slice(start, start + length));
    }
  }
  return runs;
}

/** Every group of up to `most` boxes or regions that are joined edge to edge, smallest first. */
export function clustersOfBlocks({ size, houses }: Geometry, most: number): House[][] {
  const blocks = houses.filter(({ kind }) => kind === "box" || kind === "region");
  const touch = (a: House, b: House): boolean =>
    a.cells.some((cell) => b.cells.includes(cell + size) || ((cell + 1) % size !== 0 && b.cells.includes(cell + 1)));
  const neighbours = new Map(blocks.map((a) => [a, blocks.filter((b) => a !== b && (touch(a, b) || touch(b, a)))]));

  // A map's iterator also visits what is added meanwhile, so this grows every cluster in turn.
  const clusters = new Map(blocks.map((block) => [block.name, [block]]));
  for (const cluster of clusters.values()) {
    if (cluster.length === most) continue;
    for (const next of cluster.flatMap((block) => neighbours.get(block) ?? [])) {
      if (cluster.includes(next)) continue;
      const grown = [...cluster, next].sort((a, b) => a.index - b.index);
      clusters.set(grown.map((block) => block.name).join(), grown);
    }
  }
  return [...clusters.values()];
}
