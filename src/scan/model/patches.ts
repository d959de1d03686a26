/** Cuts cells out of a picture in the form that the model was trained on (see training/sheets.py). */

import { CELLS, cellCorners, cellSide, type Mesh, placeIn } from "../grid/mesh.ts";
import type { Quad } from "../grid/plane.ts";
import { type Grey, greyAt, levelFor, type Pyramid } from "../image/grey.ts";
import { clamp, median, range, ranked } from "../statistics.ts";

const SIDE = 32;
/** The rim, where the lines run, does not count towards a cell's contrast. */
const RIM = 6;
const GREATEST_VALUE = 4;
/** A puzzle has at least 17 givens, so the cell with this many stronger ones shows the contrast of print. */
const RANK_OF_PRINT = 11;
/** In levels of grey. It keeps the grain of an empty grid from being blown up into digits. */
const LEAST_CONTRAST = 1.5;

export interface Patch {
  readonly values: Float32Array;
  /** Its contrast, where that of the grid's print is 1. */
  readonly ink: number;
}

export function patchesOf(pyramid: Pyramid, mesh: Mesh): Patch[] {
  const grey = levelFor(pyramid, cellSide(mesh), 1.25 * SIDE);
  const cuts = range(CELLS).map((cell) => cut(grey, cellCorners(mesh, cell)));
  const contrasts = cuts.map(({ contrast }) => contrast);
  const print = Math.max(ranked(contrasts, CELLS - 1 - RANK_OF_PRINT), LEAST_CONTRAST);
  const usualLight = median(cuts.map(({ light }) => light));
  return cuts.map(({ values, light, contrast }) => {
    // In shadow, print has less contrast.
    const expected = print * clamp((light + 1) / (usualLight + 1), 0.3, 1);
    // Faint cells stay faint, or what shows through from the back of the page would pass for print.
    const unit = Math.max(contrast, expected / 2);
    for (let at = 0; at < values.length; at++) {
      values[at] = clamp((values[at] - light) / unit, -GREATEST_VALUE, GREATEST_VALUE);
    }
    return { values, ink: contrast / expected };
  });
}

/** A patch as it would be cut from `turnedMesh(mesh, turns)`. */
export function turnedPatch(values: Float32Array, turns: number): Float32Array {
  if (turns === 0) return values;
  const turned = new Float32Array(values.length);
  for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) turned[y * SIDE + x] = values[x * SIDE + SIDE - 1 - y];
  return turnedPatch(turned, turns - 1);
}

/** A cell's brightness, as means of 2 x 2 samples, with the mean and the standard deviation of its middle. */
function cut(grey: Grey, corners: Quad): { values: Float32Array; light: number; contrast: number } {
  const SAMPLES = 2 * SIDE;
  const values = new Float32Array(SIDE * SIDE);
  for (let row = 0; row < SAMPLES; row++) {
    const start = placeIn(corners, 0, (row + 0.5) / SAMPLES);
    const end = placeIn(corners, 1, (row + 0.5) / SAMPLES);
    for (let column = 0; column < SAMPLES; column++) {
      const share = (column + 0.5) / SAMPLES;
      const value = greyAt(grey, start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share);
      values[(row >> 1) * SIDE + (column >> 1)] += value / 4;
    }
  }
  let total = 0;
  let squares = 0;
  for (let y = RIM; y < SIDE - RIM; y++) {
    for (let x = RIM; x < SIDE - RIM; x++) {
      total += values[y * SIDE + x];
      squares += values[y * SIDE + x] ** 2;
    }
  }
  const count = (SIDE - 2 * RIM) ** 2;
  const light = total / count;
  return { values, light, contrast: Math.sqrt(Math.max(squares / count - light * light, 0)) };
}
