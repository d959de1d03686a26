/** Every search starts here. */

import type { Deadline } from "../board/deadline.ts";
import type { Grid } from "../board/digits.ts";
import type { Geometry } from "../board/geometry.ts";
import { searchByEngine, solutionsByEngine } from "./engine/engine.ts";
import type { Outcome } from "./outcome.ts";

/** Looks for up to `limit` solutions in which every cell holds one of its `allowed` digits. */
export function search(geometry: Geometry, allowed: Int32Array, limit: number, deadline: Deadline): Outcome {
  return searchByEngine(geometry, allowed, limit, deadline);
}

/** As `search` for each problem, under one deadline. */
export function searchMany(
  geometry: Geometry,
  problems: readonly Int32Array[],
  limit: number,
  deadline: Deadline,
): Outcome[] {
  return problems.map((allowed) => searchByEngine(geometry, allowed, limit, deadline));
}

/** Every solution, lazily. Returns whether the list was complete before the deadline. */
export function allSolutions(geometry: Geometry, allowed: Int32Array, deadline: Deadline): Generator<Grid, boolean> {
  return solutionsByEngine(geometry, allowed, deadline);
}
