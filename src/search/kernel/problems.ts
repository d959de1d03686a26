/** Searches on the kernel whose problems are digit sets and whose solutions are grids. */

import { type Deadline, hasPassed } from "../../board/deadline.ts";
import type { Grid } from "../../board/digits.ts";
import type { Outcome } from "../outcome.ts";
import { type Kernel, PASSES_AT_A_TIME } from "./instance.ts";

const CELLS = 81;
const NOT_BEGUN: Outcome = { count: 0, solution: undefined, timedOut: true, guesses: 0 };

export function searchByKernel(
  kernel: Kernel,
  problems: readonly Int32Array[],
  limit: number,
  deadline: Deadline,
): Outcome[] {
  const { calls, capacity } = kernel;
  const outcomes: Outcome[] = [];
  while (outcomes.length < problems.length) {
    const first = outcomes.length;
    if (first > 0 && hasPassed(deadline)) return outcomes.concat(problems.slice(first).map(() => NOT_BEGUN));
    const jobCount = Math.min(capacity, problems.length - first);
    for (let job = 0; job < jobCount; job++) setProblem(kernel, job, problems[first + job]);
    calls.begin(jobCount, limit, true, false);
    while (calls.run(PASSES_AT_A_TIME) && !hasPassed(deadline));
    for (let job = 0; job < jobCount; job++) outcomes.push(outcomeOf(kernel, job));
  }
  return outcomes;
}

/** Between one list of solutions and the next the search is kept here, so that the kernel is free for other work. */
export function* solutionsByKernel(kernel: Kernel, allowed: Int32Array, deadline: Deadline): Generator<Grid, boolean> {
  const { calls, state } = kernel;
  setProblem(kernel, 0, allowed);
  calls.begin(1, Infinity, true, true);
  let kept: Uint8Array | undefined;
  for (;;) {
    const goesOn = calls.run(PASSES_AT_A_TIME);
    const grids = Array.from({ length: calls.listedCount() }, (_, slot) => solutionAt(kernel, slot));
    if (!goesOn) {
      yield* grids;
      return true;
    }
    kept ??= new Uint8Array(state.length);
    kept.set(state);
    yield* grids;
    if (hasPassed(deadline)) return false;
    state.set(kept);
  }
}

function setProblem({ problems }: Kernel, job: number, allowed: Int32Array): void {
  problems.items.set(allowed, job * problems.stride);
}

function outcomeOf(kernel: Kernel, job: number): Outcome {
  const { items, stride } = kernel.jobs;
  const count = items[job * stride];
  const guesses = items[job * stride + 1];
  const timedOut = items[job * stride + 2] !== 0;
  return { count, solution: count > 0 ? solutionAt(kernel, job) : undefined, timedOut, guesses };
}

function solutionAt({ solutions }: Kernel, slot: number): Grid {
  return solutions.items.slice(slot * solutions.stride, slot * solutions.stride + CELLS);
}
