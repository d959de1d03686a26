/**
 * Finds a grid that is square to the picture, as in a screenshot, by the even spacing of its inner lines. Those need
 * not meet, so this serves designs in which no cell is enclosed.
 */

import type { Grey } from "../image/grey.ts";
import type { Lattice } from "./lattice.ts";
import { SIZE } from "./mesh.ts";

const TEETH = SIZE - 1;
const FINEST_PITCH = 14;
/** Fine enough that the last tooth is within a pixel of its line. */
const PITCH_STEP = 0.25;
/** Shorter strokes are text. */
const SHORTEST_STROKE = 10;

/** The lattice of the cells between the inner lines. */
export function combLattice(depths: Grey, leastDepth: number): Lattice | undefined {
  const { width, height, scale } = depths;
  const columns = strokeProfile(depths, leastDepth, width, 1, height, width);
  const rows = strokeProfile(depths, leastDepth, height, width, width, 1);
  let best = { score: 0, pitch: 0, left: 0, top: 0 };
  for (let pitch = FINEST_PITCH; pitch * (SIZE - 0.5) <= Math.min(width, height); pitch += PITCH_STEP) {
    const across = bestComb(columns, pitch);
    const down = bestComb(rows, pitch);
    const score = Math.min(across.score, down.score);
    if (score > best.score) best = { score, pitch, left: across.start, top: down.start };
  }
  const { score, pitch, left, top } = best;
  if (score === 0) return undefined;
  return {
    project: (column, row) => ({ x: (left + 1 + column * pitch) * scale, y: (top + 1 + row * pitch) * scale }),
    columns: TEETH - 1,
    rows: TEETH - 1,
  };
}

/** For each of `count` parallel tracks, the root of how much of it long strokes cover: many lines beat one long one. */
function strokeProfile(
  { data }: Grey,
  leastDepth: number,
  count: number,
  gap: number,
  length: number,
  step: number,
): Float32Array {
  const profile = new Float32Array(count);
  for (let track = 0; track < count; track++) {
    let covered = 0;
    for (let index = 0, at = track * gap, stroke = 0; index < length; index++, at += step) {
      stroke = data[at] >= leastDepth ? stroke + 1 : 0;
      if (stroke >= SHORTEST_STROKE) covered++;
    }
    profile[track] = Math.sqrt(covered);
  }
  return profile;
}

function bestComb(profile: Float32Array, pitch: number): { start: number; score: number } {
  const best = { start: 0, score: 0 };
  for (let start = 0; start + (TEETH - 1) * pitch < profile.length - 1; start++) {
    let score = 0;
    let weakest = profile[start];
    for (let tooth = 0; tooth < TEETH && weakest > 0; tooth++) {
      const strength = profile[Math.round(start + tooth * pitch)];
      score += strength;
      weakest = Math.min(weakest, strength);
    }
    // The weakest tooth counts as much as all, or the rows of digits and a few long rules would make a comb.
    score += TEETH * weakest;
    if (weakest > 0 && score > best.score) Object.assign(best, { start, score });
  }
  return best;
}
