/** Depth-first search in eight lanes. After each pass, every lane that can get no further is moved on. */

import { choose, NO_CHOICE } from "./choose";
import { hasEmptyCell } from "./frame";
import {
  ALL_LANES,
  BOARD,
  BOARDS,
  CAPACITY,
  CELL,
  FRAME,
  jobAt,
  LANES,
  laneAt,
  PROBLEMS,
  SOLUTION,
  SOLUTIONS,
  STACK,
  STACKS,
  tagOf,
  theBatch,
} from "./layout";
import { closeRoutes, narrowCells, surveyTriads } from "./propagate";
import { loadLane, saveLane, writeSolution } from "./transfer";
import { lanesOf } from "./vectors";
import { completeLanes, SOLVED_SUM } from "./verify";

/** Sets up a search of the first `jobCount` problems. */
export function begin(jobCount: i32, limit: f64, shares: bool, lists: bool): void {
  const batch = theBatch();
  batch.limit = limit;
  batch.board = BOARDS;
  batch.jobCount = jobCount;
  batch.nextJob = 0;
  batch.busy = 0;
  batch.shares = shares;
  batch.lists = lists;
  for (let number = 0; number < jobCount; number++) {
    const job = jobAt(number);
    job.solutions = 0;
    job.guesses = 0;
    job.open = 1;
    job.lanes = 0;
  }
  employIdleLanes();
}

/** Searches for some passes, or until the list of solutions is full. Gives whether there is more to do. */
export function run(passes: i32): bool {
  const batch = theBatch();
  batch.listed = 0;
  for (let pass = 0; pass < passes && batch.busy !== 0 && batch.listed <= CAPACITY - LANES; pass++) step();
  return batch.busy !== 0;
}

function step(): void {
  const batch = theBatch();
  const board = batch.board;
  const next = 2 * BOARDS + BOARD - board;
  surveyTriads(board);
  const alive = closeRoutes() & batch.busy;
  const sums = narrowCells(board, next);
  const stalled = lanesOf(i16x8.eq(sums, batch.sums)) & alive & ~batch.fresh;
  let solved = lanesOf(i16x8.eq(sums, i16x8.splat(i16(SOLVED_SUM)))) & alive;
  if (solved !== 0) solved &= completeLanes(next);
  batch.board = next;
  batch.sums = sums;
  batch.transposed ^= ALL_LANES;
  batch.fresh = 0;

  let ended = (batch.busy & ~alive) | solved;
  for (let rest = stalled & ~solved; rest !== 0; rest &= rest - 1) ended |= guess(ctz(rest));
  for (let rest = solved; rest !== 0; rest &= rest - 1) countSolution(ctz(rest));
  for (let rest = ended & batch.busy; rest !== 0; rest &= rest - 1) backtrack(ctz(rest));
  if (batch.busy !== ALL_LANES) employIdleLanes();
}

function addressOf(lane: i32): i32 {
  return theBatch().board + 2 * lane;
}

function guess(index: i32): i32 {
  const batch = theBatch();
  const lane = laneAt(index);
  const frame = lane.top;
  saveLane(addressOf(index), frame);
  if (hasEmptyCell(frame)) return 1 << index;
  const choice = choose(frame, load<u16>(changetype<i32>(batch) + 2 * index));
  if (choice === NO_CHOICE) return 0;
  const cell = choice >> 16;
  store<u16>(addressOf(index) + cell * CELL, choice);
  store<u16>(frame + 2 * cell, load<u16>(frame + 2 * cell) ^ choice);
  tagOf(frame).transposed = u16((batch.transposed >> index) & 1);
  lane.top = frame + FRAME;
  batch.fresh |= 1 << index;
  jobAt(lane.job).guesses += 1;
  return 0;
}

function countSolution(index: i32): void {
  const batch = theBatch();
  if (((batch.busy >> index) & 1) === 0) return;
  const number = laneAt(index).job;
  const job = jobAt(number);
  if (batch.lists || job.solutions === 0) {
    const slot = batch.lists ? batch.listed++ : number;
    writeSolution(addressOf(index), ((batch.transposed >> index) & 1) !== 0, SOLUTIONS + slot * SOLUTION);
  }
  job.solutions += 1;
  if (job.solutions < batch.limit) return;
  batch.busy &= ~job.lanes;
  job.open = 0;
}

function backtrack(index: i32): void {
  const lane = laneAt(index);
  if (lane.top > lane.bottom) {
    lane.top -= FRAME;
    enter(index, lane.top);
  } else {
    theBatch().busy &= ~(1 << index);
    const job = jobAt(lane.job);
    job.lanes &= ~(1 << index);
    if (job.lanes === 0) job.open = 0;
  }
}

function enter(index: i32, frame: i32): void {
  const batch = theBatch();
  loadLane(addressOf(index), frame);
  batch.transposed = (batch.transposed & ~(1 << index)) | (i32(tagOf(frame).transposed) << index);
  batch.fresh |= 1 << index;
}

function employIdleLanes(): void {
  const batch = theBatch();
  for (let rest = ALL_LANES & ~batch.busy; rest !== 0; rest &= rest - 1) {
    if (batch.nextJob < batch.jobCount) startJob(ctz(rest), batch.nextJob++);
    else if (!batch.shares || !takeOverBranch(ctz(rest))) return;
  }
}

function startJob(index: i32, number: i32): void {
  employ(index, number, PROBLEMS + number * FRAME);
}

function takeOverBranch(index: i32): bool {
  let donor = -1;
  let most = 0;
  for (let rest = theBatch().busy; rest !== 0; rest &= rest - 1) {
    const other = laneAt(ctz(rest));
    if (other.top - other.bottom <= most) continue;
    most = other.top - other.bottom;
    donor = ctz(rest);
  }
  if (donor < 0) return false;
  const lane = laneAt(donor);
  employ(index, lane.job, lane.bottom);
  lane.bottom += FRAME;
  return true;
}

function employ(index: i32, number: i32, frame: i32): void {
  const lane = laneAt(index);
  lane.job = number;
  lane.bottom = STACKS + index * STACK;
  lane.top = lane.bottom;
  jobAt(number).lanes |= 1 << index;
  theBatch().busy |= 1 << index;
  enter(index, frame);
}

/** The first job that has not ended, or the number of jobs. */
export function oldestJob(): i32 {
  const batch = theBatch();
  let oldest = batch.nextJob;
  for (let rest = batch.busy; rest !== 0; rest &= rest - 1) oldest = min(oldest, laneAt(ctz(rest)).job);
  return oldest;
}

/** Frees a job's lanes for other work. The job keeps its own note of them, and so stands as not ended. */
export function abandon(number: i32): void {
  theBatch().busy &= ~jobAt(number).lanes;
  employIdleLanes();
}

export function listedCount(): i32 {
  return theBatch().listed;
}
