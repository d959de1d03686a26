/** Puzzles and answers as lines of ASCII, sixteen characters to a vector. Both lie at `TEXT`. */

import { CELLS, FRAME, jobAt, PROBLEMS, SOLUTIONS, STATUSES, TEXT } from "./layout";
import { or } from "./vectors";

const LINE_FEED = 0x0a;
const CRLF = 0x0a0d;
const DOT: i8 = 0x2e;
const ZERO: i8 = 0x30;

/** A line's last sixteen cells start here, overlapping the five vectors before them. */
const LAST_VECTOR = CELLS - 16;

/** How many of the first `count` lines are 81 dots and digits, not all given, and then LF (a stride of 82) or CRLF. */
export function countPlainLines(count: i32, stride: i32): i32 {
  let line = TEXT;
  for (let index = 0; index < count; index++) {
    let least = v128.load(line + LAST_VECTOR);
    let plain = areCells(least);
    for (let at = line; at < line + LAST_VECTOR; at += 16) {
      least = i8x16.min_u(least, v128.load(at));
      plain = v128.and(plain, areCells(v128.load(at)));
    }
    const hasBlank = i8x16.bitmask(i8x16.le_u(least, i8x16.splat(ZERO))) !== 0;
    const ends = stride === 82 ? load<u8>(line + CELLS) === LINE_FEED : load<u16>(line + CELLS) === CRLF;
    if (i8x16.bitmask(plain) !== 0xffff || !hasBlank || !ends) return index;
    line += stride;
  }
  return count;
}

function areCells(characters: v128): v128 {
  const isDigit = i8x16.le_u(i8x16.sub(characters, i8x16.splat(ZERO)), i8x16.splat(9));
  return or(isDigit, i8x16.eq(characters, i8x16.splat(DOT)));
}

/** The low and the high byte of the set that a blank, then each digit, allows. */
const LOW_BYTES = i32(memory.data<u8>([255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0], 16));
const HIGH_BYTES = i32(memory.data<u8>([1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], 16));

/** Makes problems of plain lines. */
export function readLines(count: i32, stride: i32): void {
  for (let index = 0; index < count; index++) {
    const line = TEXT + index * stride;
    const frame = PROBLEMS + index * FRAME;
    for (let cell = 0; cell < LAST_VECTOR; cell += 16) readCells(line + cell, frame + 2 * cell);
    readCells(line + LAST_VECTOR, frame + 2 * LAST_VECTOR);
  }
}

function readCells(from: i32, to: i32): void {
  // A dot comes before "0" in ASCII, and so saturates to 0.
  const digits = i8x16.sub_sat_u(v128.load(from), i8x16.splat(ZERO));
  const low = i8x16.swizzle(v128.load(LOW_BYTES), digits);
  const high = i8x16.swizzle(v128.load(HIGH_BYTES), digits);
  v128.store(to, i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  v128.store(to + 16, i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
}

/** A status is the number of solutions, up to two, or this. */
const UNKNOWN = 3;

/** What follows the digits, if any, for each status: sixteen bytes, of which the last is their length. */
const ENDINGS = i32(memory.data(4 * 16, 16));

export function fillEndings(): void {
  setEnding(0, "none\n");
  setEnding(1, "\n");
  setEnding(2, " multiple\n");
  setEnding(UNKNOWN, "unknown\n");
}

function setEnding(status: i32, text: string): void {
  const ending = ENDINGS + 16 * status;
  for (let index = 0; index < text.length; index++) store<u8>(ending + index, text.charCodeAt(index));
  store<u8>(ending + 15, text.length);
}

/** Writes each job's status and its line of output. Gives the length of the text. */
export function writeLines(count: i32): i32 {
  let end = TEXT;
  for (let index = 0; index < count; index++) {
    const job = jobAt(index);
    const status = job.open === 0 ? i32(job.solutions) : UNKNOWN;
    store<u8>(STATUSES + index, status);
    if (status === 1 || status === 2) {
      writeDigits(SOLUTIONS + index * FRAME, end);
      end += CELLS;
    }
    const ending = ENDINGS + 16 * status;
    v128.store(end, v128.load(ending));
    end += load<u8>(ending + 15);
  }
  return end - TEXT;
}

/** Where a solved cell's bit is narrowed to a byte (9 saturating to 255), its two halves add up to its character. */
const FOR_LOW_HALF = i32(memory.data<u8>([48, 49, 50, 0, 51, 0, 0, 0, 52, 0, 0, 0, 0, 0, 0, 57], 16));
const FOR_HIGH_HALF = i32(memory.data<u8>([0, 5, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0], 16));

function writeDigits(frame: i32, line: i32): void {
  for (let cell = 0; cell < LAST_VECTOR; cell += 16) writeCells(frame + 2 * cell, line + cell);
  writeCells(frame + 2 * LAST_VECTOR, line + LAST_VECTOR);
}

function writeCells(from: i32, to: i32): void {
  const bits = i8x16.narrow_i16x8_u(v128.load(from), v128.load(from + 16));
  const low = i8x16.swizzle(v128.load(FOR_LOW_HALF), v128.and(bits, i8x16.splat(15)));
  const high = i8x16.swizzle(v128.load(FOR_HIGH_HALF), v128.and(i16x8.shr_u(bits, 4), i8x16.splat(15)));
  v128.store(to, i8x16.add(low, high));
}
