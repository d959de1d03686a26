import { CELLS, type Mesh, SIZE, turnedMesh } from "./grid/mesh.ts";
import type { Pyramid } from "./image/grey.ts";
import { classify, type Sight } from "./model/classify.ts";
import { type Patch, patchesOf, turnedPatch } from "./model/patches.ts";
import { range } from "./statistics.ts";

/** A grid turned the right way up, and what the model sees in each of its cells. */
export interface View {
  readonly mesh: Mesh;
  readonly sights: readonly Sight[];
}

/** A cell with less ink than this is blank without asking the model. */
const LEAST_INK = 0.1;
const NOTHING: Sight = {
  blank: 1,
  marks: 0,
  printed: 0,
  written: 0,
  stray: 0,
  digits: [0, 0, 0, 0, 0, 0, 0, 0, 0],
  height: 0,
};

/** A way up is dropped once it trails the best by this much: about four digits that are plainly not upright. */
const DECISIVE_LEAD = 12;
const MOST_WITNESSES = 30;

export function viewOf(pyramid: Pyramid, mesh: Mesh): View {
  const patches = patchesOf(pyramid, mesh);
  const turns = turnsToUpright(patches);
  const sights = range(CELLS).map((cell) => {
    const { values, ink } = patches[cellBefore(cell, turns)];
    return ink < LEAST_INK ? NOTHING : classify(turnedPatch(values, turns));
  });
  return { mesh: turnedMesh(mesh, turns), sights };
}

/** Which cell of a mesh becomes this one of the turned mesh. */
function cellBefore(cell: number, turns: number): number {
  return turns === 0 ? cell : cellBefore((cell % SIZE) * SIZE + SIZE - 1 - Math.floor(cell / SIZE), turns - 1);
}

/** Tries the boldest cells each way up until one way is clearly the best. */
function turnsToUpright(patches: readonly Patch[]): number {
  let ways = range(4).map((turns) => ({ turns, score: 0 }));
  for (const { values } of patches.toSorted((a, b) => b.ink - a.ink).slice(0, MOST_WITNESSES)) {
    for (const way of ways) {
      const { printed, written, blank, marks } = classify(turnedPatch(values, way.turns));
      way.score += Math.log(printed + 0.3 * (written + blank + marks) + 0.03);
    }
    ways.sort((a, b) => b.score - a.score);
    ways = ways.filter(({ score }) => score > ways[0].score - DECISIVE_LEAD);
    if (ways.length === 1) break;
  }
  return ways[0].turns;
}
