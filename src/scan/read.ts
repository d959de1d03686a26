/** From pixels to a puzzle: reads the grids that are proposed, and picks the one that the picture is of. */

import { type Deadline, hasPassed } from "../board/deadline.ts";
import { beliefsOf } from "./beliefs.ts";
import { findGrids, fitMesh, isNear } from "./grid/find.ts";
import { CELLS, cellSide, cornersOf, type Mesh, meshOf, SIZE } from "./grid/mesh.ts";
import { centreOf, contains, projectionOnto, type Quad } from "./grid/plane.ts";
import { type Pyramid, pyramidOf } from "./image/grey.ts";
import type { Pixels } from "./image/pixels.ts";
import { type Proof, proofread } from "./proofread.ts";
import { sum } from "./statistics.ts";
import { viewOf } from "./upright.ts";

export interface Reading extends Proof {
  /** Upright. */
  readonly mesh: Mesh;
  /** Whether it looks like a puzzle at all, as a crossword or a table does not. */
  readonly isLegible: boolean;
  /** Compares readings of one grid. */
  readonly merit: number;
}

const MOST_READINGS = 10;
const FEWEST_DIGITS = 8;
/** What having one solution is worth, in clear digits. */
const MERIT_OF_UNIQUE = 15;
/** A sound reading with no more doubts than this ends the search. */
const FEW_DOUBTS = 2;

/** The puzzle in a picture, or undefined if there is none. */
export function readPicture(pixels: Pixels, deadline: Deadline): Reading | undefined {
  const pyramid = pyramidOf(pixels);
  const readings: Reading[] = [];
  for (const fits of findGrids(pyramid)) {
    fits.sort((a, b) => b.support * cellSide(b.mesh) - a.support * cellSide(a.mesh));
    for (const { mesh } of fits) {
      if (readings.some((earlier) => isNear(earlier.mesh, mesh, 0.08))) continue;
      readings.push(readGrid(pixels, pyramid, mesh, deadline));
      const best = mainReading(readings);
      if (readings.length >= MOST_READINGS || (best && isSettled(best))) return best;
    }
    if (hasPassed(deadline)) break;
  }
  return mainReading(readings);
}

/** The puzzle within four corners that a person has marked, perhaps roughly. */
export function readWithin(pixels: Pixels, corners: Quad, deadline: Deadline): Reading {
  const pyramid = pyramidOf(pixels);
  const marked = meshOf(projectionOnto(corners, SIZE));
  const fitted = ([1, -1] as const).flatMap((polarity) => fitMesh(pyramid, polarity, marked) ?? []);
  return [...fitted.map(({ mesh }) => mesh), marked]
    .map((mesh) => readGrid(pixels, pyramid, mesh, deadline))
    .reduce((best, reading) => (reading.merit > best.merit ? reading : best));
}

function readGrid(pixels: Pixels, pyramid: Pyramid, mesh: Mesh, deadline: Deadline): Reading {
  const view = viewOf(pyramid, mesh);
  const proof = proofread(beliefsOf(pixels, view), deadline);
  const clear = sum(view.sights.map(({ printed, written, digits }) => (printed + written / 2) * Math.max(...digits)));
  const strays = sum(view.sights.map(({ stray }) => stray));
  return {
    ...proof,
    mesh: view.mesh,
    isLegible: clear >= FEWEST_DIGITS && clear > 3 * strays,
    merit: clear - strays - proof.unsure.length / 2 + (proof.status === "unique" ? MERIT_OF_UNIQUE : 0),
  };
}

/** A full grid settles nothing: it may be yesterday's solution, printed beside the puzzle. */
function isSettled({ status, unsure, givens }: Reading): boolean {
  return status === "unique" && unsure.length <= FEW_DOUBTS && givens.filter(Boolean).length < CELLS;
}

/** Of each grid its best reading, and of the grids the largest, even if a smaller one reads better. */
function mainReading(readings: readonly Reading[]): Reading | undefined {
  const ranked = readings.filter(({ isLegible }) => isLegible).sort((a, b) => b.merit - a.merit);
  const grids = ranked.filter(
    ({ mesh }, index) => !ranked.slice(0, index).some((better) => overlap(better.mesh, mesh)),
  );
  return grids.sort((a, b) => cellSide(b.mesh) - cellSide(a.mesh))[0];
}

function overlap(a: Mesh, b: Mesh): boolean {
  return contains(cornersOf(a), centreOf(cornersOf(b))) || contains(cornersOf(b), centreOf(cornersOf(a)));
}
