/** From pixels to a puzzle: reads the grids that are proposed, and picks the one that the picture is of. */

import { type Deadline, hasPassed } from "../board/deadline.ts";
import { beliefsOf } from "./beliefs.ts";
import { findGrids, fitMesh, isNear } from "./grid/find.ts";
import { type Fit, FULL_SUPPORT, hiddenCells } from "./grid/lines.ts";
import { cellSide, cornersOf, type Mesh, meshOf, SIZE } from "./grid/mesh.ts";
import { centreOf, contains, projectionOnto, type Quad } from "./grid/plane.ts";
import { type Pyramid, pyramidOf } from "./image/grey.ts";
import type { Pixels } from "./image/pixels.ts";
import { type Proof, proofread } from "./proofread.ts";
import { sum } from "./statistics.ts";
import { viewOf } from "./upright.ts";

export interface Reading extends Proof {
  /** Upright. */
  readonly mesh: Mesh;
  /** The share of its lines that was found. */
  readonly support: number;
  /** Whether it looks like a puzzle at all, as a crossword or a table does not. */
  readonly isLegible: boolean;
  /** Compares readings of one grid. */
  readonly merit: number;
}

const MOST_READINGS = 8;
const FEWEST_DIGITS = 8;
/** What having one solution is worth, in clear digits. */
const MERIT_OF_UNIQUE = 15;
/** A sound reading with no more doubts than this ends the search at once. */
const FEW_DOUBTS = 2;

/** The puzzle in a picture, or undefined if there is none. */
export function readPicture(pixels: Pixels, deadline: Deadline): Reading | undefined {
  const pyramid = pyramidOf(pixels);
  const readings: Reading[] = [];
  let best: Reading | undefined;
  for (const fits of findGrids(pyramid)) {
    fits.sort((a, b) => b.support * cellSide(b.mesh) - a.support * cellSide(a.mesh));
    for (const fit of fits) {
      if (readings.some((earlier) => makesNeedless(earlier, fit))) continue;
      readings.push(readGrid(pixels, pyramid, fit, deadline));
      best = mainReading(readings);
      if (readings.length >= MOST_READINGS) return best;
      if (best?.status === "unique" && best.unsure.length <= FEW_DOUBTS && !isInset(best, pixels)) return best;
    }
    // Once the grid is plainly found, searching on would not settle doubts about its digits.
    if (best && (hasPassed(deadline) || (best.support >= FULL_SUPPORT && !isInset(best, pixels)))) break;
  }
  return best;
}

/** Whether a fit is one that was read already, or plainly a worse one of the same grid. */
function makesNeedless(earlier: Reading, { mesh, support }: Fit): boolean {
  const isTrusted = earlier.isLegible && (earlier.status === "unique" || earlier.support >= FULL_SUPPORT);
  const isWorse = isTrusted && support < 0.8 * earlier.support && overlap(earlier.mesh, mesh);
  return isWorse || isNear(earlier.mesh, mesh, 0.12);
}

/** The puzzle within four corners that a person has marked, perhaps roughly. */
export function readWithin(pixels: Pixels, corners: Quad, deadline: Deadline): Reading {
  const pyramid = pyramidOf(pixels);
  const marked = meshOf(projectionOnto(corners, SIZE));
  const fitted = ([1, -1] as const).flatMap((polarity) => fitMesh(pyramid, polarity, marked) ?? []);
  return [...fitted, { mesh: marked, support: 0, isPart: false }]
    .map((fit) => readGrid(pixels, pyramid, fit, deadline))
    .reduce((best, reading) => (reading.merit > best.merit ? reading : best));
}

function readGrid(
  pixels: Pixels,
  pyramid: Pyramid,
  { mesh, support, isPart, ruling }: Fit,
  deadline: Deadline,
): Reading {
  const view = viewOf(pyramid, mesh);
  const hidden = ruling ? hiddenCells(ruling, view.mesh) : [];
  const proof = proofread(beliefsOf(pixels, view, hidden), deadline);
  const clear = sum(view.sights.map(({ printed, written, digits }) => (printed + written / 2) * Math.max(...digits)));
  const strays = sum(view.sights.map(({ stray }) => stray));
  const isSudoku = proof.status === "unique" || (!isPart && proof.clashes < 0.6 * proof.givens.filter(Boolean).length);
  return {
    ...proof,
    mesh: view.mesh,
    support,
    isLegible: isSudoku && clear >= FEWEST_DIGITS && clear > 3 * strays,
    merit: clear - strays - proof.unsure.length / 2 + (proof.status === "unique" ? MERIT_OF_UNIQUE : 0),
  };
}

/** A small full grid is probably yesterday's solution, printed beside the puzzle. */
function isInset({ givens, mesh }: Reading, { width, height }: Pixels): boolean {
  return !givens.includes(0) && SIZE * cellSide(mesh) < Math.min(width, height) / 2;
}

/** Of each grid its best reading, and of the grids the largest, even if a smaller one reads better. */
function mainReading(readings: readonly Reading[]): Reading | undefined {
  const ranked = readings.toSorted((a, b) => b.merit - a.merit);
  const grids = ranked
    .filter(({ mesh }, index) => !ranked.slice(0, index).some((better) => overlap(better.mesh, mesh)))
    .sort((a, b) => cellSide(b.mesh) - cellSide(a.mesh));
  // A solution must not stand in for a larger puzzle that could not be read.
  return grids.find(({ isLegible, givens }, index) => isLegible && (index === 0 || givens.includes(0)));
}

function overlap(a: Mesh, b: Mesh): boolean {
  return contains(cornersOf(a), centreOf(cornersOf(b))) || contains(cornersOf(b), centreOf(cornersOf(a)));
}
